#include "app/frame_inspector/heat_legend.h"

#include "app/frame_inspector/frame_words.h"
#include "render/heat_scale.h"

#include <QPainter>

namespace diorama {

void drawHeatLegend(QPainter& painter, const QPointF& corner)
{
    constexpr double kMargin = 8, kSwatch = 10;
    const double line = painter.fontMetrics().height();
    const double cell = painter.fontMetrics().horizontalAdvance("000+");
    const QSizeF size(cell * kHeatScale.size(), 2 * line + kSwatch + 6);
    const QRectF inside(corner + QPointF(kMargin, kMargin), size);
    painter.setPen(QColor(255, 255, 255, 60));
    painter.setBrush(QColor(0x22, 0x24, 0x2c));
    painter.drawRoundedRect(inside.adjusted(-kMargin, -kMargin, kMargin, kMargin), 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, FrameWords::tr("Sprites drawn on each pixel"));
    double left = inside.left();
    for (const Heat& heat : kHeatScale) {
        painter.fillRect(QRectF(left, inside.top() + line + 4, cell, kSwatch),
                         QColor(heat.color.r, heat.color.g, heat.color.b));
        const bool alone = &heat != &kHeatScale.back() && (&heat + 1)->sprites == heat.sprites + 1;
        painter.drawText(QRectF(left, inside.bottom() - line, cell, line), Qt::AlignCenter,
                         QString::number(heat.sprites) + (alone ? "" : "+"));
        left += cell;
    }
}

} // namespace diorama
