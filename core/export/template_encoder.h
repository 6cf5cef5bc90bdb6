#pragma once

#include "core/level/templates_section.h"
#include "core/scene/scene.h"

namespace diorama {

class Baker;
class EntityEncoder;

/// `groups` are the objects that the level names as groups, in the scene's order.
LevelTemplates encodeTemplates(const Scene& scene, const Baker& baker, std::vector<ObjectKey> groups,
                               EntityEncoder& entities);

} // namespace diorama
