#pragma once

#include "core/bake/object_kinds.h"

namespace diorama {

/// A part of a scene that is being exported, where nothing is picked.
struct NoPhysicsStandIns {
    bool operator==(const NoPhysicsStandIns&) const = default;
};

/// What the editor picks and measures a joint by, or a body that is alone.
Pieces physicsPieces(const BakeSite& site);

} // namespace diorama
