#pragma once

#include "app/tools/tool_context.h"

namespace diorama {

/// Placing a prefab by a command or by dropping its file, and choosing those that a game can spawn.
void addPrefabPlacing(const ToolContext& context, QWidget& canvas);

} // namespace diorama
