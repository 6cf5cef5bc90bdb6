#pragma once

#include "core/level/camera.h"
#include "tests/support/workloads.h"

namespace diorama::test {

/// A 320×240 scene with no layers, the reference glyphs as texture "art" (frames "f00" to "f15", animations
/// "walk" and "stumble"), a loose picture as "loose", and a motion "wobble".
Scene glyphScene();

/// A sound scene over a few screens that uses every channel, ease, tint mode, blend and kind of layer, with
/// nested groups and scroll factors of every sign.
Scene drawableScene(std::uint64_t seed, int objects = 400);

/// One edit of any kind that keeps such a scene sound.
void editAtRandom(Scene& scene, SeededRandom& random);

/// Looks at part of such a scene.
Camera cameraAtRandom(SeededRandom& random);

} // namespace diorama::test
