#pragma once

#include "core/level/sprite.h"

namespace diorama {

/// Sprites that the same cameras show get close values: first by depth, then along a Z-order curve.
std::uint64_t spatialOrder(const Footing& footing);

/// Whether a sprite has gone so far that its old neighbours no longer show with it.
bool farApart(const Footing& a, const Footing& b);

} // namespace diorama
