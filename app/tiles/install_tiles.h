#pragma once

namespace diorama {

class Workbench;

/// The tile tool, the Tiles panel, the tileset editor and their commands.
void installTiles(Workbench& workbench);

} // namespace diorama
