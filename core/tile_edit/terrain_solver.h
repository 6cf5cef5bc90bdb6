#pragma once

#include "core/tile_edit/terrain_table.h"

namespace diorama {

/// Gives the nodes this terrain and finds tiles for the cells around them. Where no tile has the marks that a
/// cell needs, the nearest is taken and its neighbours follow, which lays the terrains that lie between two.
/// Tiles that are not the set's give way only in `replaceable`, or anywhere if that is null.
void solveTerrain(const TileCanvas& canvas, const TerrainTable& table, std::span<const Cell> nodes,
                  TerrainId terrain, std::uint64_t seed, const CellRegion* replaceable = nullptr);

} // namespace diorama
