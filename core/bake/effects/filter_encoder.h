#pragma once

#include "core/bake/effects/effects_draft.h"

namespace diorama {

/// Gives each scope its filters. One whose shader has never been good is left out.
void encodeFilters(EffectsDraft& draft, ShaderLibrary& shaders);

} // namespace diorama
