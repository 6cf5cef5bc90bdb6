#pragma once

namespace diorama {

class Workbench;

/// File > Capture.
void installCapture(Workbench& workbench);

} // namespace diorama
