#pragma once

#include "core/io/json_cursor.h"
#include "core/io/json_writer.h"
#include "core/scene/scatter.h"

namespace diorama {

/// The value of a scatter object's "scatter" key.
Scatter readScatter(const JsonCursor& at);
void writeScatter(JsonWriter& out, const Scatter& scatter);

} // namespace diorama
