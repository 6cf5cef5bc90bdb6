#pragma once

#include "core/art/atlas.h"
#include "core/art/atlases/json_node.h"

namespace diorama {

/// Turns tags into animations and slices into frames. `durations` has one entry for each of the atlas's
/// frames.
void addAsepriteParts(const JsonNode& meta, const std::vector<double>& durations, Atlas& atlas);

} // namespace diorama
