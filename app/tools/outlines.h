#pragma once

#include "core/pick/picker.h"

#include <QColor>

class QPainter;

namespace diorama {

class OpenScene;

/// Outlines the sprites of a selection that are in view, unless they are too many to tell apart.
void drawOutlines(QPainter& painter, OpenScene& open, const Selection& selection, const QColor& color);
void drawQuad(QPainter& painter, const Camera& camera, const Quad& quad, const QColor& color);
/// A see-through picture of a frame, where a sprite would be.
void drawGhost(QPainter& painter, const Camera& camera, const Page& page, const FrameShape& shape,
               const Quad& quad);

} // namespace diorama
