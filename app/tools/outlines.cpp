#include "app/tools/outlines.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "core/pick/extent.h"

#include <QPainter>

namespace diorama {
namespace {

constexpr std::size_t kMostOutlines = 3000;
/// Up to this many get a rim and antialiasing, which cost ten times as much.
constexpr std::size_t kMostFineOutlines = 60;

} // namespace

void drawQuad(QPainter& painter, const Camera& camera, const Quad& quad, const QColor& color)
{
    const QPolygonF polygon = onScreen(camera, quad);
    const QPointF side = polygon[1] - polygon[0];
    const QPointF down = polygon[3] - polygon[0];
    const bool upright =
        std::min(std::abs(side.y()) + std::abs(down.x()), std::abs(side.x()) + std::abs(down.y())) < 0.1;
    if (!upright)
        return marks::drawLine(painter, polygon, color, 2);
    const QRectF rect = polygon.boundingRect();
    const Box box{fromQt(rect.topLeft()) - 1.0, fromQt(rect.bottomRight())};
    marks::drawBox(painter, box.grown(2), marks::kRim);
    marks::drawBox(painter, box.grown(1), color);
    marks::drawBox(painter, box, color);
}

void drawOutlines(QPainter& painter, OpenScene& open, const Selection& selection, const QColor& color)
{
    const Camera& camera = open.camera();
    const std::vector<Quad> quads = outlinesOf(pickerFor(open), selection, camera.stageBox(), kMostOutlines);
    if (quads.size() <= kMostFineOutlines) {
        for (const Quad& quad : quads)
            drawQuad(painter, camera, quad, color);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(color, 0));
    for (const Quad& quad : quads)
        painter.drawPolyline(onScreen(camera, quad));
    painter.restore();
}

void drawGhost(QPainter& painter, const Camera& camera, const Page& page, const FrameShape& shape,
               const Quad& quad)
{
    const QPolygonF to = onScreen(camera, shape.turned ? Quad{quad[3], quad[0], quad[1], quad[2]} : quad);
    const QPointF across = to[1] - to[0];
    const QPointF down = to[3] - to[0];
    painter.save();
    painter.setTransform({across.x(), across.y(), down.x(), down.y(), to[0].x(), to[0].y()}, true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, page.filter == TextureFilter::Linear);
    painter.setOpacity(0.65);
    painter.drawImage(
        QRectF(0, 0, 1, 1),
        QImage(page.pixels.data(), page.width, page.height, QImage::Format_RGBA8888_Premultiplied),
        QRectF(toQt(shape.source.min), toQt(shape.source.max)));
    painter.restore();
}

} // namespace diorama
