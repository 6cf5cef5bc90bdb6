#pragma once

// What a scene's file says about its project.

#include "core/io/json_cursor.h"
#include "core/io/json_writer.h"
#include "core/project/project.h"
#include "core/scene/property.h"

namespace diorama {

template <>
PropertyTable<WorldPlace> propertiesOf();

WorldPlace readWorldPlace(const JsonCursor& at);
void writeWorldPlace(JsonWriter& out, const WorldPlace& place);

/// Only the path.
ProjectLink readProjectLink(const JsonCursor& at);
void writeProjectLink(JsonWriter& out, const ProjectLink& link);
/// Loads the project whose path was read at `at`, once the scene's own definitions are known.
void joinNamedProject(const JsonCursor& at, SceneSettings& scene);

} // namespace diorama
