#pragma once

#include "app/viewport/view_context.h"

namespace diorama {

class CanvasInput;

/// Zooming, framing, the game's camera and clearing guides.
void addViewCommands(const ViewContext& context, CanvasInput& input);

} // namespace diorama
