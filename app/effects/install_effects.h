#pragma once

namespace diorama {

class Workbench;

/// The inspector's stacks of filters, and the commands that draw into textures.
void installEffects(Workbench& workbench);

} // namespace diorama
