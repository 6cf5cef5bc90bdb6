#pragma once

#include "core/level/basics.h"

namespace diorama {

/// A part of a scene: its extent in the world, as a map has one. `diorama render --fit` draws exactly this.
struct SceneBounds {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double cameraX = 0; ///< The camera at which layers of every scroll factor line up.
    double cameraY = 0;

    /// Empty unless it has an area.
    Box box() const { return width > 0 && height > 0 ? Box{{x, y}, {x + width, y + height}} : Box{}; }
    bool operator==(const SceneBounds&) const = default;
};

} // namespace diorama
