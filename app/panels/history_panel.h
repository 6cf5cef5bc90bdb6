#pragma once

namespace diorama {

class Workbench;

/// The list of undo steps; choosing one goes back or forward to it.
void installHistory(Workbench& workbench);

} // namespace diorama
