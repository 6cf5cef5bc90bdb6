#pragma once

#include "app/widgets/value_editor.h"

namespace diorama {

/// A button that offers the scene's textures or motions, or the frames or frame animations of a texture.
/// Motions include the presets: whoever writes such a name must add the preset to the scene.
ValueEditor createNameChooser(Kind kind, const EditorContext& context);

} // namespace diorama
