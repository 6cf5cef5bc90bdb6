#pragma once

#include "app/tools/tool_context.h"
#include "core/prefab/differences.h"

namespace diorama {

/// Make, make a variant, open, unpack, revert and apply.
void addPrefabCommands(const ToolContext& context);

/// Where a file dialog for prefabs starts.
QString prefabFolderFor(const OpenScene& open);
QString prefabFileFilter();

void revertOverrides(OpenScene& open, ObjectKey instance, const std::vector<Difference>& chosen);
/// Edits the prefab in a tab of its own, where that can be undone, and saves it.
void applyOverrides(Workbench& workbench, OpenScene& open, ObjectKey instance,
                    const std::vector<Difference>& chosen);

} // namespace diorama
