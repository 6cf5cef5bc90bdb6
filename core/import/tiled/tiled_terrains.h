#pragma once

#include "core/import/import_scene.h"
#include "core/tiles/tileset.h"

namespace diorama {

/// Tiles by id, from a list or from the object that JSON had before Tiled 1.2.
std::vector<std::pair<TileId, SourceNode>> tileNodesOf(const SourceNode& tileset);

/// A tileset's Wang sets in any version, and the terrains that came before them. `known` says which tiles it
/// has.
std::vector<TerrainSet> readTerrainSets(const SourceNode& tileset, const std::vector<bool>& known,
                                        const Reporter& reporter);

} // namespace diorama
