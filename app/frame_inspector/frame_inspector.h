#pragma once

namespace diorama {

class Workbench;

/// The Frame Inspector dock, and the commands for its heat map and its steps.
void installFrameInspector(Workbench& workbench);

} // namespace diorama
