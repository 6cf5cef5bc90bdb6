#pragma once

#include "core/level/page.h"
#include "core/level/sprite_store.h"
#include "core/support/parts.h"

#include <memory>
#include <string>

namespace diorama {

struct LevelLayer {
    std::string name;
    LayerType type = LayerType::Gpu;
    Blend blend = Blend::Normal;
    LayerSort sort = LayerSort::Order;
    float alpha = 1;
    bool visible = true;
    SpriteStore sprites; ///< The layer's gravity and scroll factors are already in these.
    Parts parts;
};

/// What a game draws. It knows nothing of scatters, atlases or the scene's file.
struct Level {
    int width = 1280;
    int height = 720;
    Color background;
    bool pixelArt = false;
    /// While a scene is edited, a page that has gone leaves a null behind.
    std::vector<std::shared_ptr<const Page>> pages;
    Table table;
    std::vector<LevelLayer> layers; ///< Back to front.
    Parts parts;

    std::size_t spriteCount() const;
    /// The box on the stage that holds every shown sprite whose motion has a bound. Costs the level's size.
    Box bounds(Point camera, double time) const;
};

} // namespace diorama
