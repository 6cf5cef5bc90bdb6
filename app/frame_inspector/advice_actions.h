#pragma once

#include "app/frame_inspector/advice.h"

namespace diorama {

class Workbench;

/// Does what advice that has an action says, to the current scene, as one undo step. New art goes into new
/// files, and the old ones stay as they are.
void followAdvice(const Advice& advice, Workbench& workbench);

} // namespace diorama
