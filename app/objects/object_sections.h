#pragma once

namespace diorama {

class Workbench;

/// The inspector's rows for texts, nine-slices, repeats and shapes.
void addObjectSections(Workbench& workbench);

} // namespace diorama
