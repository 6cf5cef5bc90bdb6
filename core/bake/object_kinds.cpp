#include "core/bake/object_kinds.h"

#include "core/bake/pieces/object_pieces.h"
#include "core/bake/pieces/physics_pieces.h"
#include "core/bake/scatter_bake.h"
#include "core/bake/tile_bake.h"

namespace diorama {

std::unique_ptr<SpriteGenerator> makeGenerator(ObjectType type)
{
    switch (type) {
    case ObjectType::Tiles: return std::make_unique<TileBake>();
    case ObjectType::Scatter: return std::make_unique<ScatterBake>();
    default: return nullptr;
    }
}

Pieces makePieces(const BakeSite& site)
{
    switch (site.scene.object(site.key).type) {
    case ObjectType::Text: return textPieces(site);
    case ObjectType::NineSlice: return nineSlicePieces(site);
    case ObjectType::Repeat: return repeatPieces(site);
    case ObjectType::Shape: return shapePieces(site);
    case ObjectType::Body:
    case ObjectType::Joint: return physicsPieces(site);
    default: return {};
    }
}

} // namespace diorama
