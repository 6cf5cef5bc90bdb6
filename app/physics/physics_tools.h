#pragma once

#include "app/viewport/tool.h"

#include <memory>

namespace diorama {

class ShapeFocus;
class Workbench;

/// Draws and reshapes the shapes of the selected object's body, or with nothing selected a body of its own.
std::unique_ptr<Tool> makeBodyTool(Workbench& workbench, ShapeFocus& focus);
std::unique_ptr<Tool> makeJointTool(Workbench& workbench);
/// Runs the scene's bodies for as long as it is chosen.
std::unique_ptr<Tool> makeSimulationTool(Workbench& workbench);

} // namespace diorama
