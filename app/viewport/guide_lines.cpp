#include "app/viewport/guide_lines.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "app/viewport/snapper.h"

#include <cmath>

namespace diorama {
namespace {

constexpr double kGuideReach = 3;

double screenPosition(const Camera& camera, const Guide& guide)
{
    return camera.toScreen(Point(guide.position))[static_cast<int>(guide.axis)];
}

} // namespace

void GuideLines::pullNew(OpenScene& open, Axis axis)
{
    context_.options.guides->setChecked(true);
    transaction_ = open.document().begin(tr("Add Guide").toStdString());
    index_ = open.scene().guides.size();
    dragged_ = {axis};
    screen_ = Point(-1);
}

void GuideLines::paint(QPainter& painter, OpenScene& open)
{
    if (!context_.options.guides->isChecked())
        return;
    for (const Guide& guide : open.scene().guides)
        marks::drawRule(painter, static_cast<int>(guide.axis), screenPosition(open.camera(), guide),
                        marks::kGuide);
    if (transaction_.active() && Box{Point(0), open.camera().size}.contains(screen_))
        marks::drawLabel(
            painter, screen_ + 14.0,
            (dragged_.axis == Axis::X ? tr("X %1") : tr("Y %1")).arg(pixelsText(dragged_.position)));
}

std::optional<std::size_t> GuideLines::guideAt(const OpenScene& open, const Pointer& pointer) const
{
    const std::vector<Guide>& guides = open.scene().guides;
    for (std::size_t index = 0; index < guides.size() && context_.options.guides->isChecked(); ++index) {
        const double at = pointer.screen[static_cast<int>(guides[index].axis)];
        if (std::abs(screenPosition(open.camera(), guides[index]) - at) <= kGuideReach)
            return index;
    }
    return std::nullopt;
}

std::optional<QCursor> GuideLines::hover(OpenScene& open, const Pointer& pointer)
{
    const auto index = guideAt(open, pointer);
    if (!index)
        return std::nullopt;
    return open.scene().guides[*index].axis == Axis::X ? Qt::SplitHCursor : Qt::SplitVCursor;
}

bool GuideLines::press(OpenScene& open, const Pointer& pointer)
{
    const auto index = guideAt(open, pointer);
    if (!index)
        return false;
    transaction_ = open.document().begin(tr("Move Guide").toStdString());
    index_ = *index;
    dragged_ = open.scene().guides[index_];
    screen_ = pointer.screen;
    return true;
}

void GuideLines::drag(OpenScene& open, const Pointer& pointer)
{
    screen_ = pointer.screen;
    const Box point{pointer.stage, pointer.stage};
    const Snap snapped = snapOnStage(context_.options, open, pointer,
                                     {.box = point, .anchor = pointer.stage, .toGuides = false});
    dragged_.position =
        std::clamp((pointer.world + snapped.shift)[static_cast<int>(dragged_.axis)], -1e9, 1e9);
    dragged_.position = std::round(dragged_.position * 100) / 100;
    transaction_.reapply([&](Scene& scene) {
        scene.guides.resize(std::max(scene.guides.size(), index_ + 1));
        scene.guides[index_] = dragged_;
        if (!Box{Point(0), open.camera().size}.contains(screen_))
            scene.guides.erase(scene.guides.begin() + static_cast<std::ptrdiff_t>(index_));
    });
}

} // namespace diorama
