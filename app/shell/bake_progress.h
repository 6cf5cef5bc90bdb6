#pragma once

namespace diorama {

class Workbench;

/// Shows a long bake of the current scene in the status bar. Cancel goes back to the last step that was baked
/// whole, or closes a scene that has only just been opened.
void installBakeProgress(Workbench& workbench);

} // namespace diorama
