#pragma once

namespace diorama {

class Workbench;

/// The Assets panel and menu, art dropped on the window, and reloading.
void installAssets(Workbench& workbench);

} // namespace diorama
