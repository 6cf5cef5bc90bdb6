#pragma once

#include "core/scene/scene.h"
#include "core/support/error.h"
#include "tests/support/scratch.h"

namespace diorama::test {

/// Writes small scenes as JSON, in a folder that has two sharp textures: "white", one pixel, which a sprite's
/// scale makes into a box; and "ramp", 2 by 1, opaque red and then half-clear green.
class FilterScenes {
public:
    static constexpr glm::ivec2 kSize{128, 96};
    static constexpr Color kBackground{0x20, 0x30, 0x40};

    FilterScenes();

    /// A sprite, with more keys.
    static std::string box(const Box& place, const std::string& tint, const std::string& more = {});
    static std::string group(const std::string& members, const std::string& more = {});
    static std::string layer(const std::string& sprites, const std::string& more = {});

    /// `more` holds keys of the scene, and `textures` further textures.
    Result<Scene> read(const std::string& layers, const std::string& more = {},
                       const std::string& textures = {}) const;
    /// An instance, with more keys, of a prefab that has a shadow, masks and an animated glow.
    std::string lamp(const std::string& more) const;
    /// One with every kind of effect, animated, on parallax layers.
    Scene everything() const;

    Scratch folder;
};

} // namespace diorama::test
