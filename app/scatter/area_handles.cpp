#include "app/scatter/area_handles.h"

#include "app/scatter/scatter_selection.h"
#include "app/session/open_scene.h"
#include "app/viewport/marks.h"
#include "app/viewport/viewport.h"
#include "core/scatter/rule_edits.h"

namespace diorama {
namespace {

/// A larger selection goes without outlines, so that painting them never costs much.
constexpr std::size_t kMostOutlined = 64;

ObjectKey scatterWithHandles(const OpenScene& open)
{
    const ObjectKey scatter = open.selection().instances().empty() ? soleScatter(open) : kNoObject;
    return scatter != kNoObject && isEditable(open.scene(), scatter) ? scatter : kNoObject;
}

} // namespace

void AreaHandles::paint(QPainter& painter, OpenScene& open)
{
    if (open.selection().objects().size() > kMostOutlined)
        return;
    for (const ObjectKey key : selectedScatters(open)) {
        const AreaView view(open, key);
        drawAreaOutline(painter, view, ruleOf(open.scene(), key).area, marks::kGuide);
    }

    const ObjectKey scatter = scatterWithHandles(open);
    if (scatter == kNoObject)
        return;
    const AreaView view(open, scatter);
    const std::vector<Point> handles = areaHandles(ruleOf(open.scene(), scatter).area);
    for (std::size_t index = 0; index < handles.size(); ++index) {
        if (const Point at = view.toScreen(handles[index]);
            view.screenBox().grown(marks::kReach).contains(at))
            marks::drawHandle(painter, at, marks::Handle::Round, marks::kGuide,
                              hot_ && !hot_->inserts && hot_->index == index);
    }
    if (hot_ && hot_->inserts && !transaction_.active())
        marks::drawHandle(painter, hot_->screen, marks::Handle::Diamond, marks::kGuide, true);
}

std::optional<AreaHandles::Grip> AreaHandles::gripAt(OpenScene& open, Point screen)
{
    const ObjectKey scatter = scatterWithHandles(open);
    if (scatter == kNoObject)
        return std::nullopt;
    const AreaView view(open, scatter);
    const ScatterArea& area = ruleOf(open.scene(), scatter).area;
    const std::vector<Point> handles = areaHandles(area);
    for (std::size_t index = 0; index < handles.size(); ++index) {
        if (const Point at = view.toScreen(handles[index]); marks::reaches(screen, at))
            return Grip{index, false, at};
    }
    const std::optional<std::size_t> gap =
        vertexGapAt(area, view.toArea(screen), marks::kReach / 2 / view.zoom());
    return gap ? std::optional(Grip{*gap, true, screen}) : std::nullopt;
}

void AreaHandles::setHot(std::optional<Grip> grip)
{
    if (std::exchange(hot_, grip) != grip)
        viewport_.repaint();
}

std::optional<QCursor> AreaHandles::hover(OpenScene& open, const Pointer& pointer)
{
    setHot(gripAt(open, pointer.screen));
    return hot_ ? std::optional<QCursor>(Qt::CrossCursor) : std::nullopt;
}

bool AreaHandles::press(OpenScene& open, const Pointer& pointer)
{
    const std::optional<Grip> grip = gripAt(open, pointer.screen);
    if (!grip)
        return false;
    scatter_ = scatterWithHandles(open);
    held_ = *grip;
    pressedAt_ = pointer.screen;
    moved_ = false;
    transaction_ =
        open.document().begin((held_.inserts ? tr("Add vertex") : tr("Reshape scatter")).toStdString());
    return true;
}

void AreaHandles::drag(OpenScene& open, const Pointer& pointer)
{
    moved_ = moved_ || !marks::reaches(pointer.screen, pressedAt_, 2);
    if (!moved_ || !transaction_.active())
        return;
    const Point to = AreaView(open, scatter_).toAreaRounded(pointer.screen + held_.screen - pressedAt_);
    transaction_.reapply([&](Scene& scene) {
        ScatterArea& area = editRule(scene, scatter_).area;
        if (held_.inserts)
            insertVertex(area, held_.index, to);
        else
            moveAreaHandle(area, held_.index, to);
    });
}

void AreaHandles::release(OpenScene& open, const Pointer& pointer)
{
    transaction_.commit();
    setHot(gripAt(open, pointer.screen));
}

bool AreaHandles::doubleClick(OpenScene& open, const Pointer& pointer)
{
    const std::optional<Grip> grip = gripAt(open, pointer.screen);
    if (!grip)
        return false;
    const ObjectKey scatter = scatterWithHandles(open);
    const Point at = AreaView(open, scatter).toAreaRounded(pointer.screen);
    open.edit(grip->inserts ? tr("Add vertex") : tr("Remove vertex"), [&](Scene& scene) {
        ScatterArea& area = editRule(scene, scatter).area;
        if (grip->inserts)
            insertVertex(area, grip->index, at);
        else
            removeVertex(area, grip->index);
    });
    setHot({});
    return true;
}

} // namespace diorama
