#include "app/viewport/camera_frame.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "app/viewport/snapper.h"

#include <QPainter>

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
    tab_ = {};
    if (!context_.options.cameraFrame->isChecked())
        return;
    const Camera& camera = open.camera();
    QColor faint = marks::kCamera;
    faint.setAlpha(90);
    if (camera.position != Point(0))
        marks::drawBox(painter, {camera.toScreen(Point(0)), camera.toScreen(frameSizeOf(open))}, faint);
    const Box frame = frameOnScreen(open);
    marks::drawBox(painter, {frame.min - 1.0, frame.max}, marks::kCamera);

    const bool pinned = context_.navigator.pinned();
    if (!pinned && !Box{Point(0), camera.size}.overlaps(frame))
        return;
    const QString text = pinned ? tr("Game camera, pinned at %1, %2") : tr("Game camera at %1, %2");
    tab_ = marks::drawLabel(
        painter, frame.min - Point(1, painter.fontMetrics().height() + 9),
        text.arg(pixelsText(std::round(camera.position.x)), pixelsText(std::round(camera.position.y))),
        marks::kCamera);
}

std::optional<QCursor> CameraFrame::hover(OpenScene& open, const Pointer& pointer)
{
    const Box frame = frameOnScreen(open);
    const bool onEdge = frame.grown(kEdgeReach).contains(pointer.screen) && !frame.contains(pointer.screen);
    if (context_.options.cameraFrame->isChecked() && (onEdge || tab_.contains(toQt(pointer.screen))))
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
