#pragma once

// Tiled 1.8 steps from tile to tile in whole pixels, starting at the top left of all that a layer may cover.
// With odd sizes, where a tile lands thus depends on the layer.

#include "core/level/tile_grid.h"

namespace diorama {

/// Tiled measures layers in blocks of 16 cells.
inline CellBox wholeTiledBlocks(const CellBox& cells)
{
    return {cells.min & -16, cells.max | 15};
}

struct TiledLayerPlace {
    TileGrid grid;
    int mapCellWidth = 0; ///< As the file has it.
    double originX = 0;   ///< Of the grid.
    Point offset{0};
    CellBox cells;
    int largestTile = 0;       ///< The longest side in the tilesets that the layer uses.
    glm::ivec2 tileOffsets{0}; ///< The greatest of those tilesets, and at least zero.
};

/// Whether the grid or the offset puts tiles between pixels.
bool liesOnHalfPixels(const TileGrid& grid, Point offset);
/// How far to move the layer for its tiles to fall on the pixels where Tiled draws them.
Point tiledRounding(const TiledLayerPlace& layer);

} // namespace diorama
