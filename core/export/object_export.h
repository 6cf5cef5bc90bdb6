#pragma once

#include "core/bake/baker.h"

namespace diorama {

/// Adds the level file's section of shapes and settable texts, if the scene has any.
void addObjectSection(std::vector<std::string>& sections, const Scene& scene, Baker& baker);

} // namespace diorama
