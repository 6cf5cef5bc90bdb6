#include "app/scatter/area_outline.h"

#include "app/viewport/marks.h"
#include "core/scatter/area_cover.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

QPolygonF pointsOf(const ScatterArea& area)
{
    QPolygonF points;
    if (area.shape == AreaShape::Rectangle)
        return QRectF(toQt(area.box().min), toQt(area.box().max));
    if (area.shape == AreaShape::Ellipse) {
        constexpr int kSides = 128;
        for (int i = 0; i <= kSides; ++i) {
            const double angle = 2 * std::numbers::pi * i / kSides;
            points << toQt(area.box().center() +
                           Point(std::cos(angle), std::sin(angle)) * area.box().size() / 2.0);
        }
        return points;
    }
    for (const Point point : *area.points)
        points << toQt(point);
    if (area.shape == AreaShape::Polygon && !points.empty())
        points << QPointF(points.front());
    return points;
}

void drawMask(QPainter& painter, const Box& visible, const ScatterArea& area, const ScatterMask& mask,
              QColor color)
{
    constexpr int kSide = ScatterMask::kTileCells;
    QList<QRgb> levels;
    for (int level = 0; level <= ScatterMask::kFull; ++level) {
        color.setAlpha(level * 3);
        levels << color.rgba();
    }
    const double size = area.cellSize * kSide;
    for (const auto& [key, cells] : mask.tiles()) {
        if (!maskTileReach(area, key).overlaps(visible))
            continue;
        QImage image(cells->data(), kSide, kSide, kSide, QImage::Format_Indexed8);
        image.setColorTable(levels);
        painter.drawImage(QRectF(key.x * size, key.y * size, size, size), image);
    }
}

} // namespace

void drawAreaOutline(QPainter& painter, const PlaneView& view, const ScatterArea& area, const QColor& color)
{
    if (area.shape == AreaShape::Mask)
        return;
    const QTransform toScreen = view.toScreen();
    const QPolygonF points = toScreen.map(pointsOf(area));
    const bool path = area.shape == AreaShape::Path;
    drawVisible(painter, view.screenBox(), points, color, path ? Qt::DashLine : Qt::SolidLine);
    if (!path || points.empty())
        return;

    // The band is built from the stretches that are near the screen, since merging outlines is slow.
    const double width = area.band * view.zoom();
    QPainterPath line;
    for (qsizetype i = 1; i < points.size(); ++i) {
        Box box{fromQt(points[i - 1]), fromQt(points[i - 1])};
        box.add(fromQt(points[i]));
        if (!box.grown(width).overlaps(view.screenBox()))
            continue;
        if (line.elementCount() == 0 || line.currentPosition() != points[i - 1])
            line.moveTo(points[i - 1]);
        line.lineTo(points[i]);
    }
    QPainterPath band = QPainterPathStroker(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                            .createStroke(line);
    constexpr int kMostToMerge = 200;
    for (const QPolygonF& edge :
         (line.elementCount() <= kMostToMerge ? band.simplified() : band).toSubpathPolygons())
        drawVisible(painter, view.screenBox(), edge, color, Qt::SolidLine);
}

void drawAreaMasks(QPainter& painter, const PlaneView& view, const ScatterArea& area)
{
    const Box screen = view.screenBox();
    Box visible;
    for (const Point corner :
         {screen.min, screen.max, Point(screen.min.x, screen.max.y), Point(screen.max.x, screen.min.y)})
        visible.add(view.toPlane(corner));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(view.toScreen(), true);
    drawMask(painter, visible, area, area.erased, marks::kAxisX);
    drawMask(painter, visible, area, area.painted, marks::kSelection);
    painter.restore();
}

} // namespace diorama
