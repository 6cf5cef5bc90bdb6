#pragma once

#include "core/scene/scene.h"

namespace diorama {

/// Point every object, scatter item and edited scatter instance that names `from` at `to`, which may be
/// empty.
void redirectMotion(Scene& scene, Symbol from, Symbol to);
/// What stops playing shows `still`.
void redirectFrameAnimation(Scene& scene, Symbol texture, Symbol from, Symbol to, Symbol still = {});

bool isMotionUsed(const Scene& scene, Symbol name);

/// Its own, or else its layer's.
Symbol textureOf(const Scene& scene, ObjectKey key);

} // namespace diorama
