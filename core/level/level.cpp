#include "core/level/level.h"

#include "core/level/tile_stream.h"

#include <cmath>

namespace diorama {

std::size_t Level::spriteCount() const
{
    std::size_t count = 0;
    for (const LevelLayer& layer : layers)
        count += layer.sprites.spriteCount();
    return count;
}

Box Level::bounds(Point camera, double time) const
{
    Box all;
    for (const LevelLayer& layer : layers) {
        for (const auto& [key, tiles] : layer.parts.get<LayerTiles>().all) {
            const Box box = tiles.map.bounds();
            if (layer.visible && tiles.map.visible)
                all.add(Box{box.min - camera * tiles.map.scroll, box.max - camera * tiles.map.scroll});
        }
        const SpriteStore& sprites = layer.sprites;
        for (Slot block = 0; layer.visible && block < sprites.tree().blockCount(); ++block) {
            const BoundsNode& node = sprites.tree().rows()[0][block];
            if (node.shown == 0 || all.contains(node.at(camera, time)))
                continue;
            for (Slot slot = block * SpriteStore::kBlockSize; slot < (block + 1) * SpriteStore::kBlockSize;
                 ++slot) {
                const Box box = sprites.state(slot) == SlotState::Shown
                                    ? sprites.reachOf(table, slot, camera, time)
                                    : Box{};
                if (std::isfinite(box.size().x + box.size().y))
                    all.add(box);
            }
        }
    }
    return all;
}

} // namespace diorama
