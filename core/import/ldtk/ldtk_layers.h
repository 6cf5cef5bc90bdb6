#pragma once

#include "core/import/ldtk/ldtk_definitions.h"

namespace diorama {

struct LdtkTile {
    glm::ivec2 position{0}; ///< In the layer.
    glm::ivec2 source{0};   ///< In the tileset.
    float alpha = 1;
    TileFlags flags = 0;
};

/// Takes tiles out of the JSON as it is parsed, since they are most of a project.
class LdtkTileLists {
public:
    SourceDrain drain();
    std::span<const LdtkTile> of(const SourceNode& list) const;

private:
    std::map<SourceNode::ListKey, std::vector<LdtkTile>> lists_;
};

/// One layer of one level.
struct LdtkLayer {
    SourceNode node;
    SourceNode definition;
    std::string name;
    int cellSize = 16;
    Point origin{0}; ///< Where its top left lies in the scene.
    double scale = 1;
    Reporter reporter;
};

// Each gives objects placed within the layer, back to front.

/// A cell holds one tile, so stacks take several tile layers. A tile that lies off the grid, or is
/// translucent, is a sprite among them.
std::vector<Object> ldtkTiles(const LdtkLayer& layer, const LdtkTileLists& lists,
                              LdtkDefinitions& definitions);
Object ldtkIntGrid(const LdtkLayer& layer);
std::vector<Object> ldtkEntities(const LdtkLayer& layer, const std::string& scene,
                                 LdtkDefinitions& definitions);

} // namespace diorama
