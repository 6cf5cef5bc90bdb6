#include "app/scatter/area_outline.h"

#include "app/session/open_scene.h"
#include "app/viewport/marks.h"
#include "core/scatter/area_cover.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

QTransform transformOf(const AreaView& view)
{
    const Point origin = view.toScreen({0, 0});
    // A long step keeps the axes exact far from the origin.
    const Point right = (view.toScreen({1e6, 0}) - origin) / 1e6;
    const Point down = (view.toScreen({0, 1e6}) - origin) / 1e6;
    return {right.x, right.y, down.x, down.y, origin.x, origin.y};
}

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

/// Draws only what is near the screen: QPainter is slow and inexact on lines a million pixels long.
void drawVisible(QPainter& painter, const Box& screen, const QPolygonF& points, const QColor& color,
                 Qt::PenStyle style)
{
    const Box box = screen.grown(16);
    QPolygonF run;
    const auto flush = [&] {
        if (!run.empty())
            marks::drawLine(painter, std::exchange(run, {}), color, 1, style);
    };
    for (qsizetype i = 1; i < points.size(); ++i) {
        const Point from = fromQt(points[i - 1]);
        const Point along = fromQt(points[i]) - from;
        double enter = 0;
        double exit = 1;
        for (int axis = 0; axis < 2; ++axis) {
            const double step = along[axis] == 0 ? 1e-12 : along[axis];
            const double low = (box.min[axis] - from[axis]) / step;
            const double high = (box.max[axis] - from[axis]) / step;
            enter = std::max(enter, std::min(low, high));
            exit = std::min(exit, std::max(low, high));
        }
        if (enter <= exit) {
            if (run.empty())
                run << toQt(from + along * enter);
            run << toQt(from + along * exit);
        }
        if (enter > exit || exit < 1)
            flush();
    }
    flush();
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

AreaView::AreaView(OpenScene& open, ObjectKey scatter) : camera_(open.camera())
{
    const Object& object = open.scene().object(scatter);
    toStage_ =
        spaceAround(open.scene(), scatter, open.clock().time()).toStage(camera_.position, scrollOf(object)) *
        Affine::shift(object.position());
}

AreaView::AreaView(OpenScene& open) : camera_(open.camera())
{
    const bool layered = open.scene().findLayer(open.activeLayer()) != nullptr;
    toStage_ = (layered ? spaceOf(open.scene(), open.activeLayer()) : Space{}).toStage(camera_.position);
}

Point AreaView::toAreaRounded(Point screen) const
{
    const double parts = zoom() > 8 ? 16 : 1;
    const Point place = toArea(screen) * parts;
    return Point(std::round(place.x), std::round(place.y)) / parts + 0.0;
}

double AreaView::zoom() const
{
    return std::sqrt(std::abs(transformOf(*this).determinant()));
}

void drawAreaOutline(QPainter& painter, const AreaView& view, const ScatterArea& area, const QColor& color)
{
    if (area.shape == AreaShape::Mask)
        return;
    const QTransform toScreen = transformOf(view);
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

void drawAreaMasks(QPainter& painter, const AreaView& view, const ScatterArea& area)
{
    const Box screen = view.screenBox();
    Box visible;
    for (const Point corner :
         {screen.min, screen.max, Point(screen.min.x, screen.max.y), Point(screen.max.x, screen.min.y)})
        visible.add(view.toArea(corner));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(transformOf(view), true);
    drawMask(painter, visible, area, area.erased, marks::kAxisX);
    drawMask(painter, visible, area, area.painted, marks::kSelection);
    painter.restore();
}

} // namespace diorama
