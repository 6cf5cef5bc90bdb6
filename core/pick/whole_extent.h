#pragma once

#include "core/level/level.h"

namespace diorama {

/// The least box on the stage that holds the untrimmed picture of every shown sprite and tile. Costs the
/// level's size.
Box wholeExtent(const Level& level, Point camera, double time);

} // namespace diorama
