#pragma once

#include "app/tiles/tile_painting.h"

namespace diorama {

// What can be done to the selected cells. Each change is one undo step.

/// False if there is nothing to copy.
bool copyTiles(TilePainting& painting);
void deleteTiles(TilePainting& painting, bool copyFirst);
/// The copied tiles become the brush, or with `inPlace` go where they came from. Tilesets come with them.
void pasteTiles(TilePainting& painting, bool inPlace);
/// Moves them by a step of the lattice, and flips or turns them.
void shiftTiles(TilePainting& painting, Cell step, TileFlags change = 0);

} // namespace diorama
