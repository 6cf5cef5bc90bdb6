#include "app/viewport/plane_view.h"

#include "app/session/open_scene.h"
#include "app/viewport/marks.h"
#include "core/geometry/polygon.h"

#include <cmath>

namespace diorama {

PlaneView::PlaneView(OpenScene& open, ObjectKey object) : camera_(open.camera())
{
    const Scene& scene = open.scene();
    const double time = open.clock().time();
    toStage_ = spaceAround(scene, object, time).toStage(camera_.position, scrollOf(scene.object(object))) *
               placeOf(scene, scene.placement(object).layer, scene.object(object), time);
}

PlaneView::PlaneView(OpenScene& open) : camera_(open.camera())
{
    const bool layered = open.scene().findLayer(open.activeLayer()) != nullptr;
    toStage_ = (layered ? spaceOf(open.scene(), open.activeLayer()) : Space{}).toStage(camera_.position);
}

QTransform PlaneView::toScreen() const
{
    const Point origin = toScreen({0, 0});
    // A long step keeps the axes exact far from the origin.
    const Point right = (toScreen({1e6, 0}) - origin) / 1e6;
    const Point down = (toScreen({0, 1e6}) - origin) / 1e6;
    return {right.x, right.y, down.x, down.y, origin.x, origin.y};
}

Point PlaneView::toPlaneRounded(Point screen) const
{
    const double parts = zoom() > 8 ? 16 : 1;
    const Point place = toPlane(screen) * parts;
    return Point(std::round(place.x), std::round(place.y)) / parts + 0.0;
}

double PlaneView::zoom() const
{
    return camera_.zoom * toStage_.magnification();
}

void drawVisible(QPainter& painter, const Box& screen, const QPolygonF& points, const QColor& color,
                 Qt::PenStyle style)
{
    QPolygonF run;
    const auto flush = [&] {
        if (!run.empty())
            marks::drawLine(painter, std::exchange(run, {}), color, 1, style);
    };
    for (qsizetype index = 1; index < points.size(); ++index) {
        const Point from = fromQt(points[index - 1]);
        const Point to = fromQt(points[index]);
        const auto shown = clipSegment(from, to, screen.grown(16));
        if (shown) {
            if (run.empty())
                run << toQt(from + (to - from) * shown->first);
            run << toQt(from + (to - from) * shown->second);
        }
        if (!shown || shown->second < 1)
            flush();
    }
    flush();
}

void drawOutline(QPainter& painter, const PlaneView& view, std::span<const Point> points, bool closed,
                 const QColor& color, Qt::PenStyle style)
{
    QPolygonF line;
    for (const Point point : points)
        line << toQt(view.toScreen(point));
    if (closed && !line.empty())
        line << QPointF(line.front());
    drawVisible(painter, view.screenBox(), line, color, style);
}

} // namespace diorama
