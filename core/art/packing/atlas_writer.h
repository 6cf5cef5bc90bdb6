#pragma once

#include "core/art/atlas.h"

namespace diorama {

/// TexturePacker's JSON Hash for one page, and its Phaser multi-atlas for more. One frame a line.
std::string atlasJson(const Atlas& atlas, const std::vector<glm::ivec2>& pageSizes);

} // namespace diorama
