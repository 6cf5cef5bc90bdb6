#pragma once

namespace diorama {

class Workbench;

/// Tools, handles, commands and inspector rows for texts, nine-slices, repeats and shapes.
void installObjects(Workbench& workbench);

} // namespace diorama
