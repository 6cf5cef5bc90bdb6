#pragma once

#include "core/io/json_cursor.h"
#include "core/io/json_writer.h"
#include "core/scene/scatter_mask.h"

namespace diorama {

/// `{"X,Y": "CELLS"}` with a line for each tile. Its cells, row by row, are letters from "a" (none) to "p"
/// (full), each followed by a count if it repeats.
ScatterMask readMask(const JsonCursor& at, double cellSize);
void writeMask(JsonWriter& out, const ScatterMask& mask);

} // namespace diorama
