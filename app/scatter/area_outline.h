#pragma once

#include "app/viewport/plane_view.h"
#include "core/scene/scatter.h"

namespace diorama {

/// The edge of the shape, and the centre line of a path.
void drawAreaOutline(QPainter& painter, const PlaneView& view, const ScatterArea& area, const QColor& color);
/// Tints what has been painted and erased, as far as it is in view.
void drawAreaMasks(QPainter& painter, const PlaneView& view, const ScatterArea& area);

} // namespace diorama
