#pragma once

#include "core/geometry/polygon.h"

namespace diorama {

/// The last point joins the first.
using Ring = std::vector<Point>;

/// Box2D takes no polygon with more.
inline constexpr std::size_t kMaxConvexPoints = 8;

/// False if two of its edges cross or touch.
bool isSimple(std::span<const Point> ring);

/// Less the points nearer than `leastEdge` to the one before, and those in the middle of a straight stretch.
std::vector<Point> tidied(std::span<const Point> points, bool closed, double leastEdge);
/// Few of its points, from which the others stray by `tolerance` at most.
Ring simplified(std::span<const Point> ring, double tolerance);
/// Convex, clockwise pieces of at most `kMaxConvexPoints` that together cover a simple, tidy ring.
std::vector<Ring> splitConvex(Ring ring);

Ring ellipseRing(Point center, Point radii, int sides);

} // namespace diorama
