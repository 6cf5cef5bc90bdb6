#pragma once

#include "core/art/sheet.h"
#include "core/scene/property.h"

namespace diorama {

/// Without `layer`, `lastLayer` and `object`.
template <>
PropertyTable<TextureDrawing> propertiesOf();

/// What a drawn texture is to everything but the renderer: one frame of its size, on a small page of its own
/// that the renderer replaces.
Sheet standInSheet(const Texture& texture);

} // namespace diorama
