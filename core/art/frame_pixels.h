#pragma once

#include "core/art/picture.h"
#include "core/art/sheet.h"

namespace diorama {

/// What the frame's quad shows: premultiplied, upright, at the page's own resolution.
Picture sourcePixels(const Sheet& sheet, const SheetFrame& frame);

} // namespace diorama
