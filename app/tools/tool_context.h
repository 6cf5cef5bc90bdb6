#pragma once

#include "app/tools/selection_frame.h"
#include "app/viewport/view_context.h"

namespace diorama {

struct ToolContext : ViewContext {
    SelectionTracker& selection;
};

} // namespace diorama
