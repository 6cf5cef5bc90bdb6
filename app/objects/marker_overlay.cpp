#include "app/objects/marker_overlay.h"

#include "app/viewport/marks.h"
#include "app/viewport/plane_view.h"
#include "app/viewport/sight.h"
#include "core/objects/figures.h"
#include "core/pick/markers.h"

#include <QAction>
#include <QPainter>

namespace diorama {
namespace {

constexpr std::size_t kMostDrawn = 5000;
/// Up to this many get a rim, a tint and their name.
constexpr std::size_t kMostFine = 200;
constexpr QColor kMarker(0xff, 0xa6, 0x3d);
constexpr double kDotRadius = 5;
/// In square screen pixels. Tinting costs by the area, and a large region would veil the scene.
constexpr double kLargestTinted = 400 * 400;

void drawDot(QPainter& painter, Point at, const QColor& color)
{
    for (const QPen& pen : {QPen(marks::kRim, 3.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(toQt(at), kDotRadius, kDotRadius);
        for (const Point way : {Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)})
            painter.drawLine(toQt(at + way * 2.5), toQt(at + way * (kDotRadius + 3)));
    }
}

void drawMarker(QPainter& painter, OpenScene& open, ObjectKey key, bool fine)
{
    const Object& object = open.scene().object(key);
    const Shape& shape = object.details->parts.get<Shape>();
    const std::optional<Color> own = shape.stroke ? shape.stroke : shape.fill;
    QColor color = own ? QColor(own->r, own->g, own->b) : kMarker;
    const PlaneView view(open, key);
    const Figure figure = figuresOf(object).front();
    QPolygonF line;
    for (const Point point : figure.points)
        line << toQt(view.toScreen(point));
    const QRectF bounds = line.boundingRect();
    const bool dot = std::max(bounds.width(), bounds.height()) < 2;
    if (figure.closed)
        line << QPointF(line.front());
    if (!fine) {
        painter.setPen(QPen(color, 0));
        return dot ? painter.drawRect(bounds.adjusted(-1, -1, 1, 1)) : painter.drawPolyline(line);
    }

    if (dot)
        drawDot(painter, fromQt(bounds.center()), color);
    else
        drawVisible(painter, view.screenBox(), line, color, Qt::DashLine);
    // Above it, since an entity's type is written below its position.
    const Point label = fromQt(bounds.topLeft()) + (dot ? Point(10, -2) : Point(0, -9)) -
                        Point(0, painter.fontMetrics().height());
    if (!object.details->name.empty() && view.screenBox().contains(label))
        marks::drawLabel(painter, label, QString::fromStdString(object.details->name).left(40),
                         color.lighter(130));
    if (figure.closed && bounds.width() * bounds.height() <= kLargestTinted) {
        color.setAlpha(36);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(line, Qt::WindingFill);
        painter.setBrush(Qt::NoBrush);
    }
}

} // namespace

void MarkerOverlay::paint(QPainter& painter, OpenScene& open)
{
    if (!shown_.isChecked())
        return;
    const Camera& camera = open.camera();
    std::vector<ObjectKey> markers =
        markersNear(pickerFor(open), camera.stageBox().grown(12 / camera.zoom), kMostDrawn);
    if (const std::function<bool(ObjectKey)> shows = soloFilter(open))
        std::erase_if(markers, std::not_fn(shows));
    const bool fine = markers.size() <= kMostFine;
    painter.setRenderHint(QPainter::Antialiasing, fine);
    for (const ObjectKey key : markers)
        drawMarker(painter, open, key, fine);
}

} // namespace diorama
