#pragma once

#include "core/geometry/polygon.h"

#include <array>

namespace diorama {

/// One connected area. Its rings cross neither themselves nor each other, and have the area on their right:
/// the first is the outline, clockwise, and the rest are holes.
struct Region {
    std::vector<std::vector<Point>> rings;

    /// Those of all the rings, in order.
    std::vector<Point> vertices() const;
};

// These two keep coordinates to 1/4096 of a pixel, and drop vertices that lie on a straight edge.

/// What a polygon encloses by the non-zero rule. It may wind either way and cross itself.
std::vector<Region> regionsInside(std::span<const Point> polygon);
/// What a pen of this width covers. A closed line gets sharp corners, and an open one round corners and ends.
std::vector<Region> regionsAlong(std::span<const Point> line, bool closed, double width);

/// Indices into `Region::vertices()`, clockwise.
using Triangle = std::array<std::uint32_t, 3>;

/// Covers the region exactly, with no new vertices and as few thin triangles as can be.
std::vector<Triangle> triangulate(const Region& region);

} // namespace diorama
