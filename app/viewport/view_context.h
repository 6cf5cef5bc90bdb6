#pragma once

#include "app/viewport/navigator.h"
#include "app/viewport/viewport.h"
#include "app/viewport/viewport_options.h"

namespace diorama {

/// What the parts of the scene view share. The workbench owns them all.
struct ViewContext {
    Workbench& workbench;
    Viewport& viewport;
    Navigator& navigator;
    ViewportOptions& options;
};

} // namespace diorama
