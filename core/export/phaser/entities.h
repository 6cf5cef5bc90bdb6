#pragma once

#include "core/export/phaser/conversion.h"
#include "core/io/json_writer.h"

namespace diorama::phaser {

/// Adds "entities" to the open object, if the scene has any.
void writeEntities(JsonWriter& out, const ExportJob& job, const Conversion& conversion);

} // namespace diorama::phaser
