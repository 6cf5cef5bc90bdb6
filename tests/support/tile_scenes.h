#pragma once

#include "core/tiles/tileset_edits.h"
#include "tests/support/scratch.h"

namespace diorama::test {

/// A view of 320 x 240 and one empty layer, with two tilesets whose pictures it writes into `folder`.
/// "ground" has sixteen tiles of 16 x 16, of which 15 is animated and 3 has fields. "props" is a collection:
/// tile 2 is 24 x 40.
Scene tileScene(const Scratch& folder, TextureFilter filter = TextureFilter::Nearest);

/// Every cell has one of the tiles of "ground". With `varied`, some are flipped, empty or from "props".
TileLayer filledTiles(const TileGrid& grid, const CellBox& cells, bool varied = false);

/// On top of the last layer.
ObjectKey addTiles(Scene& scene, TileLayer layer, const std::string& name = {});

inline constexpr TileGrid kSquares{.cellWidth = 16, .cellHeight = 16};
/// One of each orientation and stagger, by name.
std::vector<std::pair<const char*, TileGrid>> sampleGrids();

} // namespace diorama::test
