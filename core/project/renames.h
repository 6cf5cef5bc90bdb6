#pragma once

#include "core/project/project.h"
#include "core/scene/scene.h"

namespace diorama {

/// What refers to it in the scene follows. Does nothing if it is absent or the new name is taken.
void applyRename(Scene& scene, const Rename& rename);
/// Whether anything in the scene names the definition. Costs the scene's size.
bool usesDefinition(const Scene& scene, const DefinitionName& name);
/// What leads from one state of a scene to another, be that earlier or later.
std::vector<Rename> renamesBetween(const ProjectLink& from, const ProjectLink& to);

} // namespace diorama
