#include "core/bake/pieces/physics_pieces.h"

#include "core/bake/pieces/object_pieces.h"
#include "core/physics/body_rig.h"

namespace diorama {

Pieces physicsPieces(const BakeSite& site)
{
    if (site.scene.parts.find<NoPhysicsStandIns>())
        return {};
    const Body* body = bodyOf(site.scene.object(site.key));
    return standInPieces(site, body ? boundsOf(*body) : Box{});
}

} // namespace diorama
