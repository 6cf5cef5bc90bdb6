#pragma once

namespace diorama {

class Workbench;

/// The transport, the Curves, Frames and Motions panels, the guides on the canvas, and their commands.
void installMotion(Workbench& workbench);

} // namespace diorama
