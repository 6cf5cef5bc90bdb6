#pragma once

// Measures lists of vertices. A closed one does not repeat its first vertex at the end.

#include "core/level/basics.h"

#include <optional>
#include <span>
#include <vector>

namespace diorama {

/// Above zero where `a`, `b` and `c` turn clockwise, y being down. Twice the area of their triangle.
inline double turnOf(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Above zero for a clockwise polygon.
double signedAreaOf(std::span<const Point> polygon);
Box boxOfPoints(std::span<const Point> points);
/// By the non-zero winding rule.
bool encloses(std::span<const Point> polygon, Point p);

/// From `p` to the nearest point between `from` and `to`.
double segmentDistance(Point p, Point from, Point to);
/// The index that a new vertex on the edge nearest to `p` would take, if an edge lies within `reach`.
std::optional<std::size_t> edgeNear(std::span<const Point> points, bool closed, Point p, double reach);
/// The shares of the way from `from` to `to` at which the segment enters and leaves the box, if it does.
std::optional<std::pair<double, double>> clipSegment(Point from, Point to, const Box& box);

/// Clockwise, and nowhere further than `tolerance` from the true curve, up to 1,024 vertices.
std::vector<Point> ellipsePoints(const Box& box, double tolerance);
std::vector<Point> roundedBoxPoints(const Box& box, double radius, double tolerance);

} // namespace diorama
