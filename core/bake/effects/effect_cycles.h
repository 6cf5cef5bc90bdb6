#pragma once

#include "core/bake/effects/effects_draft.h"

namespace diorama {

/// Reports each chain of layers, objects and textures in which something needs its own picture to be drawn.
void reportCycles(EffectsDraft& draft);

} // namespace diorama
