#pragma once

#include "app/viewport/plane_view.h"
#include "core/tile_edit/tile_stamp.h"

namespace diorama {

/// The part of the layer, in its own pixels, that the viewport shows.
Box visiblePart(const PlaneView& view);

/// The sides of the cells in view, unless they are too small to tell apart.
void drawCellGrid(QPainter& painter, const PlaneView& view, const TileGrid& grid);
/// The number in each cell of an integer grid, where there is room.
void drawGridValues(QPainter& painter, const PlaneView& view, const TileLayer& layer);
/// Lines in the layer's pixels, as `outlineOf` gives them.
void drawSides(QPainter& painter, const PlaneView& view, std::span<const std::array<Point, 2>> sides,
               const QColor& color);
/// What the cells would hold, a little see-through. Those that would be emptied are red.
void drawGhosts(QPainter& painter, const PlaneView& view, OpenScene& open, const TileLayer& layer,
                std::span<const PlacedTile> tiles);
/// The outline of a box of cells with its size beside it, at a cost that does not follow that size.
void drawCellBox(QPainter& painter, const PlaneView& view, const TileGrid& grid, const CellBox& box,
                 Point label, const QColor& color);

} // namespace diorama
