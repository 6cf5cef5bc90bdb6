#pragma once

#include "core/level/basics.h"

#include <optional>
#include <vector>

namespace diorama {

enum class ShapeKind : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Path };

/// The part of an `ObjectType::Shape`. The origin of a rectangle or an ellipse is its middle unless set; the
/// other kinds have no use for one.
struct Shape {
    static constexpr std::size_t kMaxPoints = 10000;

    ShapeKind kind = ShapeKind::Rectangle;
    double width = 100; ///< Of a rectangle or an ellipse; may be zero.
    double height = 100;
    double cornerRadius = 0; ///< Of a rectangle.
    std::vector<Point>
        points; ///< Of a polygon (3 or more) or a path (2 or more), from the object's position.
    std::optional<Color> fill;   ///< A path has none. A point is a dot of it, `kDotRadius` in radius.
    std::optional<Color> stroke; ///< Centred on the outline.
    double strokeWidth = 2;
    bool marker = false; ///< Shown in the editor only, as is a shape with neither fill nor stroke.

    static constexpr double kDotRadius = 4;

    bool hasPoints() const { return kind == ShapeKind::Polygon || kind == ShapeKind::Path; }
    bool hasBox() const { return kind == ShapeKind::Rectangle || kind == ShapeKind::Ellipse; }
    bool isMarker() const { return marker || (!stroke && (!fill || kind == ShapeKind::Path)); }
    bool operator==(const Shape&) const = default;
};

} // namespace diorama
