#pragma once

namespace diorama {

class Workbench;

/// The Export dialog, exporting on every save, running the game, and the Output panel.
void installExport(Workbench& workbench);

} // namespace diorama
