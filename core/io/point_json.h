#pragma once

#include "core/io/json_fields.h"

namespace diorama {

/// [x, y]. Reports what is wrong, and then gives zero.
Point readPoint(const JsonCursor& at, Range range);
void writePoint(JsonWriter& out, Point point);
/// A list of those; a long one has a line for each.
void writePoints(JsonWriter& out, std::span<const Point> points);

} // namespace diorama
