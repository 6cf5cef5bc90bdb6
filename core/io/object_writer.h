#pragma once

#include "core/io/json_writer.h"
#include "core/scene/scene.h"

namespace diorama {

/// One object as its scene's file holds it, with absolute paths: an instance with all that is inside it, and
/// any other group with no members.
void writeObjectAlone(JsonWriter& out, const Scene& scene, ObjectKey key);

} // namespace diorama
