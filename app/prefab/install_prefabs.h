#pragma once

class QWidget;

namespace diorama {

class Workbench;
struct ToolContext;

/// The inspector's sections, and following the prefabs' files.
void installPrefabs(Workbench& workbench);
/// The commands, and dropping a prefab's file on the canvas.
void addPrefabTools(const ToolContext& context, QWidget& canvas);

} // namespace diorama
