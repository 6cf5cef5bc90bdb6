#pragma once

#include "core/level/pose.h"
#include "core/level/sprite_store.h"
#include "core/scene/scene.h"

namespace diorama {
class Baker;
}

namespace diorama::test {

inline constexpr Ease kSine{EaseFamily::Sine, EaseForm::InOut};

/// One empty layer, whose texture "art" has the frames "f00" to "f14".
Scene motionScene();
/// On top of the first layer, or of a group in it.
ObjectKey addTo(Scene& scene, Object object, ObjectKey parent = {});
Object animated(Object object, Channel channel, const Animation& animation);

/// As the renderer has it. These look in the first layer.
Pose posedAt(const Scene& scene, ObjectKey sprite, double time);
Pose poseOfSlot(const Baker& baker, Slot slot, double time);
bool closeTo(Point one, Point other, double tolerance = 0.02);

} // namespace diorama::test
