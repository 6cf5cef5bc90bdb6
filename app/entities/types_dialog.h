#pragma once

#include <string>

class QWidget;

namespace diorama {

class Workbench;

/// Edits the current scene's entity types and enums, starting at `type` if there is one. Each change is an
/// undo step of the scene. It opens over the window of `from`, or else the editor's.
void showTypesDialog(Workbench& workbench, const std::string& type = {}, QWidget* from = nullptr);

} // namespace diorama
