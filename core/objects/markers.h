#pragma once

#include "core/pick/picker.h"

namespace diorama {

/// A part of each `LevelLayer` that has held a marker, so that the others need never be searched.
struct HoldsMarkers {};

/// The shown markers that may reach into a box of the stage, `limit` at most. A layer with so many sprites
/// there that searching would be slow gives none.
std::vector<ObjectKey> markersNear(const Picker& picker, const Box& box, std::size_t limit);

} // namespace diorama
