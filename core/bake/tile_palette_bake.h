#pragma once

#include "core/bake/sprite_encoder.h"
#include "core/tiles/tileset.h"

namespace diorama {

/// Keeps a level's `TilePalette` in step with the scene's tilesets.
class TilePaletteBake {
public:
    /// True if `errors` may have changed.
    bool update(const SceneSettings& scene, SpriteEncoder& encoder, const SpriteEncoder::Outdated& outdated);
    /// With places in the scene.
    const std::vector<Error>& errors() const { return errors_; }

private:
    Tilesets tilesets_;
    std::vector<Error> errors_;
};

} // namespace diorama
