#pragma once

#include "core/bake/object_kinds.h"

namespace diorama {

/// A part of each `LevelLayer` that has held a marker, so that the others need never be searched.
struct HoldsMarkers {};

Pieces textPieces(const BakeSite& site);
Pieces nineSlicePieces(const BakeSite& site);
Pieces repeatPieces(const BakeSite& site);
Pieces shapePieces(const BakeSite& site);

/// For an object that shows nothing, but can be picked and measured. `box` is in its own coordinates.
Pieces standInPieces(const BakeSite& site, const Box& box);

} // namespace diorama
