#pragma once

#include "core/scene/animation.h"
#include "core/support/text.h"

namespace diorama {

/// A motion that comes with the editor. Using one copies it into the scene's motions under `name`.
struct MotionPreset {
    const char* name; ///< Never translated, since files and games refer to it.
    Text label;
    Text help;
    Motion motion;
};

const std::vector<MotionPreset>& motionPresets();
/// Null if there is none.
const MotionPreset* findMotionPreset(std::string_view name);

} // namespace diorama
