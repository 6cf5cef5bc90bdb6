#pragma once

namespace diorama {

class Workbench;

/// The list of what keeps the scene from showing as meant; choosing a row goes to its object.
void installProblems(Workbench& workbench);

} // namespace diorama
