#pragma once

namespace diorama {

class Workbench;

/// The panel of layers and objects, and the commands that go with it.
void installOutliner(Workbench& workbench);

} // namespace diorama
