#pragma once

#include "core/bake/effects/effects_draft.h"

namespace diorama {

/// Fills in the scopes, without their filters, and the ranges, the layers and the drawn textures.
void encodeScopes(EffectsDraft& draft, std::span<const LayerBake> layers);

} // namespace diorama
