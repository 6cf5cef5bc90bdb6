#pragma once

#include "core/tile_edit/cell_shapes.h"
#include "core/tile_edit/terrain_table.h"

namespace diorama {

/// One terrain of one of a scene's tilesets.
struct TerrainChoice {
    Symbol tileset;
    std::size_t set = 0;
    TerrainId terrain = 1;
    bool operator==(const TerrainChoice&) const = default;
};

/// What a terrain brush takes hold of.
enum class TerrainReach : std::uint8_t {
    Marks, ///< The corner or edge under the pointer.
    Cells, ///< All of a cell, so that the transitions lie around it.
    Joined ///< A cell, which joins its like. The transitions lie inside what is painted.
};

/// Null unless the set and the terrain exist.
const TerrainSet* findTerrainSet(const SceneSettings& scene, const TerrainChoice& choice);
/// Whether it is like a 47-tile set, in which a cell is all ground or empty, and only `Joined` paints well.
bool isBlobSet(const TerrainSet& set);
/// Those of every set of the tileset.
std::vector<TerrainChoice> terrainsOf(const SceneSettings& scene, Symbol tileset);
/// The tile that stands for it, or else the one that shows most of it.
std::optional<TileId> pictureOfTerrain(const TerrainSet& set, TerrainId terrain);
/// Null if there is no such terrain. An eraser takes the terrain away, and mends what is around.
std::unique_ptr<TileInk> terrainInk(const SceneSettings& scene, const TerrainChoice& choice,
                                    const TileGrid& grid, TerrainReach reach, bool erasing,
                                    std::uint64_t seed);
/// That of the mark nearest to a point of the layer, or else of any of that tile's. `preferred` is the set
/// that is asked first.
std::optional<TerrainChoice> terrainAt(const SceneSettings& scene, const TileLayer& layer, Point point,
                                       std::size_t preferred = 0);
/// For a flood that starts on `tile`: those with the same marks in the set are the same ground.
TileMatch sameGroundAs(Tile tile, const SceneSettings& scene, const TerrainChoice& choice,
                       const TileGrid& grid);
/// The mark nearest to a point, which is measured in cells of the lattice from the centre of one.
int nearestMark(TerrainKind kind, Point offset);

} // namespace diorama
