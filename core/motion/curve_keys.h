#pragma once

#include "core/scene/animation.h"

namespace diorama {

/// Makes it a Curve of the same shape, to half a percent of its height, with a key at each turning point.
/// `gravity` is the layer's.
void turnIntoKeys(Animation& animation, double gravity);
/// Resets the fields that belong to eases other than its own.
void dropUnusedFields(Animation& animation);

/// Returns its index. It takes the ease of the segment that it divides.
std::size_t addKey(Animation& curve, double time, double value);
/// It stops at its neighbours' times.
void moveKey(Animation& curve, std::size_t index, double time, double value);
/// A curve keeps two keys at least.
bool canRemoveKey(const Animation& curve);
void removeKey(Animation& curve, std::size_t index);

} // namespace diorama
