#pragma once

// All points are in the pixels of the tile's picture.

#include "core/tiles/tileset.h"

namespace diorama {

bool hasVertices(const TileShape& shape);
/// One point for a point. A closed outline does not repeat its first.
std::vector<Point> outlinePoints(const TileShape& shape);
/// Inside it, or within `reach` of its outline.
bool touches(const TileShape& shape, Point point, double reach);

/// Its vertices, or the corners and sides of its box.
std::vector<Point> handlesOf(const TileShape& shape);
void moveHandle(TileShape& shape, std::size_t handle, Point to);
/// On the edge within `reach` of `near`. False if there is none.
bool addVertex(TileShape& shape, Point near, double reach, Point at);
/// False if too few would be left.
bool removeVertex(TileShape& shape, std::size_t vertex);

/// A box or an ellipse around the points, a point at the first, or a line through them.
TileShape shapeThrough(TileShapeKind kind, std::span<const Point> points);
/// False for a box with no area, or a line with too few vertices.
bool isUsable(const TileShape& shape);

} // namespace diorama
