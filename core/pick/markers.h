#pragma once

#include "core/pick/picker.h"

namespace diorama {

/// The shown markers that may reach into a box of the stage, `limit` at most. A layer with so many sprites
/// there that searching would be slow gives none.
std::vector<ObjectKey> markersNear(const Picker& picker, const Box& box, std::size_t limit);

} // namespace diorama
