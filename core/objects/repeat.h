#pragma once

#include <optional>

namespace diorama {

/// The part of an `ObjectType::Repeat`, which fills a box with copies of the object's `texture` and `frame`,
/// starting from the box's top left. Its origin is measured on the box, and is the frame's pivot unless set.
struct Repeat {
    std::optional<double> width; ///< Unset is that of one copy.
    std::optional<double> height;
    bool endlessX = false; ///< The copies go on past the box, to the left and the right.
    bool endlessY = false;
    double offsetX = 0; ///< Pixels that the copies are moved to the right within the box.
    double offsetY = 0;
    double tileScaleX = 1; ///< Of each copy; above zero.
    double tileScaleY = 1;
    double speedX = 0; ///< Pixels a second that the offset grows by.
    double speedY = 0;

    bool operator==(const Repeat&) const = default;
};

} // namespace diorama
