#pragma once

#include "core/art/sheet.h"
#include "core/objects/nine_slice.h"

namespace diorama {

/// The borders that a nine-slice has on a frame of `size`, which leave at least a pixel between them.
Borders bordersOf(const NineSlice& slice, Point size, const std::optional<Borders>& ofAtlas);

} // namespace diorama
