#pragma once

#include "core/level/level.h"
#include "core/level/tile_palette.h"

namespace diorama {

/// Adds to the level, as its last page, a white picture in the shape of one of the grid's cells.
TileArt addCellPicture(Level& level, const TileGrid& grid);

} // namespace diorama
