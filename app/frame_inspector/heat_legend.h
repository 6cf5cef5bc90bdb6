#pragma once

class QPainter;
class QPointF;

namespace diorama {

/// What the overdraw heat map's colours mean, on a plate with its top left at `corner`.
void drawHeatLegend(QPainter& painter, const QPointF& corner);

} // namespace diorama
