#include "app/viewport/camera_frame.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "app/viewport/snapper.h"
#include "core/prefab/prefab.h"

#include <QWidget>

#include <glm/common.hpp>

namespace diorama {
namespace {

constexpr double kEdgeReach = 3;

Box frameOnScreen(const OpenScene& open)
{
    return {open.camera().stageToScreen(Point(0)), open.camera().stageToScreen(frameSizeOf(open))};
}

} // namespace

void CameraFrame::paint(QPainter& painter, OpenScene& open)
{
    if (!context_.options.cameraFrame->isChecked())
        return;
    const Camera& camera = open.camera();
    QColor faint = marks::kCamera;
    faint.setAlpha(90);
    if (camera.position != Point(0))
        marks::drawBox(painter, {camera.toScreen(Point(0)), camera.toScreen(frameSizeOf(open))}, faint);
    const Box frame = frameOnScreen(open);
    marks::drawBox(painter, {frame.min - 1.0, frame.max}, marks::kCamera);
    if (const QRectF plate = tab(open); !plate.isEmpty())
        marks::drawLabel(painter, fromQt(plate.topLeft()), tabText(open), marks::kCamera);
}

QString CameraFrame::tabText(const OpenScene& open) const
{
    const Point position = glm::round(open.camera().position);
    const QString text = context_.navigator.pinned() ? tr("Game camera pinned   X %1   Y %2")
                                                     : tr("Game camera   X %1   Y %2");
    return text.arg(pixelsText(position.x), pixelsText(position.y));
}

QRectF CameraFrame::tab(const OpenScene& open) const
{
    const Box frame = frameOnScreen(open);
    if (!context_.navigator.pinned() && !Box{Point(0), open.camera().size}.overlaps(frame))
        return {};
    // A prefab is built around the origin, just where the tab would lie.
    if (isPrefabFile(open.path().toStdString()))
        return {};
    const QFontMetrics metrics = context_.workbench.window()->fontMetrics();
    return marks::labelPlate(metrics, open.camera().size, frame.min - Point(1, metrics.height() + 9),
                             tabText(open));
}

std::optional<QCursor> CameraFrame::hover(OpenScene& open, const Pointer& pointer)
{
    const Box frame = frameOnScreen(open);
    const bool onEdge = frame.grown(kEdgeReach).contains(pointer.screen) && !frame.contains(pointer.screen);
    if (context_.options.cameraFrame->isChecked() && (onEdge || tab(open).contains(toQt(pointer.screen))))
        return Qt::SizeAllCursor;
    return std::nullopt;
}

bool CameraFrame::press(OpenScene& open, const Pointer& pointer)
{
    grabbed_ = pointer.world;
    start_ = open.camera().position;
    wasPinned_ = context_.navigator.pinned();
    return hover(open, pointer).has_value();
}

void CameraFrame::drag(OpenScene&, const Pointer& pointer)
{
    Point moved = pointer.world - grabbed_;
    if (pointer.shift())
        moved[std::abs(moved.x) > std::abs(moved.y) ? 1 : 0] = 0;
    context_.navigator.moveGameCamera(glm::round(start_ + moved));
}

void CameraFrame::cancel()
{
    context_.navigator.moveGameCamera(start_);
    context_.navigator.setPinned(wasPinned_);
}

} // namespace diorama
