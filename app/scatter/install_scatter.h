#pragma once

namespace diorama {

class Workbench;

/// The scatter tool, the brush, the handles of an area, the inspector's section and the scatter commands.
void installScatter(Workbench& workbench);

} // namespace diorama
