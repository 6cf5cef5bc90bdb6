#pragma once

namespace diorama {

class Workbench;

/// Add, remove, raise and lower layers; hide, lock and solo the selection or the active layer.
void installLayerCommands(Workbench& workbench);

} // namespace diorama
