#pragma once

namespace diorama {

class Workbench;

/// Adds everything that the window does not need in order to stand.
void installFeatures(Workbench& workbench);

} // namespace diorama
