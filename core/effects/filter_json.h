#pragma once

#include "core/effects/filter.h"
#include "core/io/json_fields.h"

namespace diorama {

/// The values of a built-in filter are checked here. A shader file's wait for the bake, which reads the file.
FilterStack readFilterStack(const JsonCursor& at);
void writeFilterStack(JsonWriter& out, const FilterStack& stack);

LayerShader readLayerShader(const JsonCursor& at);
void writeLayerShader(JsonWriter& out, const LayerShader& shader);

TextureDrawing readTextureDrawing(const JsonCursor& at);
void writeTextureDrawing(JsonWriter& out, const TextureDrawing& drawing);

} // namespace diorama
