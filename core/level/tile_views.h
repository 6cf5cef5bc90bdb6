#pragma once

#include "core/level/level.h"
#include "core/level/tile_map.h"

#include <functional>

namespace diorama {

/// Calls `show` with each view of each layer that drawing `view` may need: those of the level's drawn
/// textures, and last `view` itself, with room for what filters reach.
void forEachTileView(const Level& level, const TileView& view,
                     const std::function<void(int layer, const TileView&)>& show);

} // namespace diorama
