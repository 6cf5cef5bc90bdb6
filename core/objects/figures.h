#pragma once

#include "core/objects/shape.h"
#include "core/scene/object.h"

namespace diorama {

/// A line or an area in an object's own coordinates, which its scale, rotation and position then apply to.
struct Figure {
    std::vector<Point> points; ///< One alone is a dot.
    bool closed = false;
    bool solid = false;   ///< A click inside it counts.
    double thickness = 0; ///< Of its line.
};

/// What a click must hit to pick an object that has a stand-in. With none, the stand-in's whole box counts.
std::vector<Figure> figuresOf(const Object& object);

/// The box that a shape's origin is measured on, from the point that it stands on while no origin is set.
/// Neither side is zero.
Box boxOf(const Shape& shape);
/// Measured like `boxOf`. Curves become short straight edges.
std::vector<Point> outlineOf(const Shape& shape);
/// What the object's origin adds to those two.
Point originShiftOf(const Object& shape);

} // namespace diorama
