#pragma once

#include "core/export/members.h"
#include "core/level/level_file.h"

#include <unordered_map>

namespace diorama {

/// Adds the section of a scene that has bodies. `groups` gives objects' entries among the level's sorted
/// names.
void addPhysicsSection(LevelExtras& extras, Baker& baker,
                       const std::unordered_map<ObjectKey, std::uint32_t>& groups);
/// Adds the records `bodies` and `joints` for such a scene. Each name stands for the first that has it.
void addPhysicsMembers(std::vector<Member>& members, const ExportJob& job);
/// For a target that has no physics.
void noteMissingPhysics(const ExportJob& job);

} // namespace diorama
