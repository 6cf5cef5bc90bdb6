#include "app/viewport/point_handles.h"

#include "app/session/open_scene.h"
#include "app/viewport/sight.h"
#include "app/viewport/snapper.h"
#include "app/viewport/viewport.h"
#include "app/viewport/viewport_options.h"
#include "core/geometry/polygon.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace diorama {
namespace {

using Links = HandleSet::Links;

/// A shorter edge on screen has no handle in its middle.
constexpr double kShortestSplitEdge = 5 * marks::kReach;

bool canGrow(const HandleSet& set)
{
    return set.links != Links::None && set.points.size() < set.mostPoints;
}

/// Calls `visit(index, screen)` for the middle of each edge that has a handle there.
void forEachMiddle(const HandleSet& set, const std::function<void(std::size_t, Point)>& visit)
{
    const std::size_t count = canGrow(set) && !set.edgesAdd ? set.points.size() : 0;
    for (std::size_t index = 1; index < count + (set.links == Links::Closed ? 1 : 0); ++index) {
        const Point from = set.view.toScreen(set.points[index - 1]);
        const Point to = set.view.toScreen(set.points[index % count]);
        if (!marks::reaches(from, to, kShortestSplitEdge))
            visit(index, (from + to) / 2.0);
    }
}

} // namespace

std::pair<Point, Snap> snappedPoint(Workbench& workbench, OpenScene& open, const PlaneView& view,
                                    const Pointer& pointer, const Selection& ignored)
{
    const ViewportOptions& options = *workbench.findChild<ViewportOptions*>();
    const Point stage = pointer.stage;
    Snap snap = snapOnStage(options, open, pointer, {{stage, stage}, stage, Point(1), ignored});
    if (snap.lines.empty() && !(snapsNow(options, pointer) && options.snapGrid->isChecked()))
        return {view.toPlaneRounded(pointer.screen), {}};
    const Point place = view.toStage().inverse()(stage + snap.shift) * 1000.0;
    return {Point(std::round(place.x), std::round(place.y)) / 1000.0 + 0.0, std::move(snap)};
}

Point keptStraight(Point from, Point to)
{
    const Point way = to - from;
    const double longer = std::max(std::abs(way.x), std::abs(way.y));
    const auto along = [&](double part) {
        return std::abs(part) > 0.414 * longer ? std::copysign(longer, part) : 0.0;
    };
    return from + Point(along(way.x), along(way.y));
}

void PointHandles::paint(QPainter& painter, OpenScene& open)
{
    const std::vector<HandleSet> sets = handleSets(open);
    for (std::size_t number = 0; number < sets.size(); ++number) {
        const HandleSet& set = sets[number];
        const Box shown = set.view.screenBox().grown(marks::kReach);
        painter.setOpacity(0.55);
        forEachMiddle(set, [&](std::size_t, Point at) {
            if (shown.contains(at) && !dragging())
                marks::drawHandle(painter, at, marks::Handle::Diamond, set.color);
        });
        painter.setOpacity(1);
        const bool hot = hot_ && hot_->set == number;
        for (std::size_t index = 0; index < set.points.size(); ++index) {
            if (const Point at = set.view.toScreen(set.points[index]); shown.contains(at))
                marks::drawHandle(painter, at, set.look, set.color,
                                  hot && hot_->index == index && (!hot_->adds || dragging()));
        }
        if (hot && hot_->adds && !dragging())
            marks::drawHandle(painter, hot_->screen, marks::Handle::Diamond, set.color, true);
    }
    if (dragging())
        drawSnapLines(painter, open, snap_);
}

std::optional<PointHandles::Grip> PointHandles::gripAt(std::span<const HandleSet> sets, Point screen,
                                                       bool wholeEdges)
{
    std::optional<Grip> grip;
    double reach = marks::kReach;
    const auto offer = [&](const Grip& candidate) {
        if (marks::reaches(screen, candidate.screen, reach)) {
            reach = std::hypot(candidate.screen.x - screen.x, candidate.screen.y - screen.y);
            grip = candidate;
        }
    };
    for (std::size_t number = 0; number < sets.size(); ++number) {
        for (std::size_t index = 0; index < sets[number].points.size(); ++index)
            offer({number, index, false, sets[number].view.toScreen(sets[number].points[index])});
    }
    for (std::size_t number = 0; number < sets.size() && !grip; ++number) {
        const HandleSet& set = sets[number];
        forEachMiddle(set, [&](std::size_t index, Point at) { offer({number, index, true, at}); });
        if (grip || !canGrow(set) || !(wholeEdges || set.edgesAdd))
            continue;
        if (const auto gap = edgeNear(set.points, set.links == Links::Closed, set.view.toPlane(screen),
                                      marks::kReach / 2 / set.view.zoom()))
            grip = {number, *gap, true, screen};
    }
    return grip;
}

void PointHandles::setHot(std::optional<Grip> grip)
{
    if (std::exchange(hot_, grip) != grip)
        viewportOf(workbench_).repaint();
}

std::optional<QCursor> PointHandles::hover(OpenScene& open, const Pointer& pointer)
{
    const std::vector<HandleSet> sets = handleSets(open);
    setHot(gripAt(sets, pointer.screen));
    if (!hot_)
        return std::nullopt;
    return hot_->adds ? QCursor(Qt::CrossCursor) : cursorFor(sets[hot_->set], hot_->index);
}

bool PointHandles::press(OpenScene& open, const Pointer& pointer)
{
    const std::vector<HandleSet> sets = handleSets(open);
    const std::optional<Grip> grip = gripAt(sets, pointer.screen);
    if (!grip)
        return false;
    held_ = *grip;
    heldSet_ = sets[grip->set];
    pressedAt_ = pointer.screen;
    moved_ = false;
    snap_ = {};
    transaction_ = open.document().begin((held_.adds ? tr("Add vertex") : heldSet_.label).toStdString());
    return true;
}

void PointHandles::drag(OpenScene& open, const Pointer& pointer)
{
    moved_ = moved_ || !marks::reaches(pointer.screen, pressedAt_, 2);
    if (!moved_ || !transaction_.active())
        return;
    // The view may have scrolled since the press, and the drag itself may have moved the object.
    const PlaneView view(open.camera(), heldSet_.view.toStage());
    const Pointer handle = pointerAt(open, pointer.screen + held_.screen - pressedAt_, pointer.modifiers);
    Point to = view.toPlaneRounded(handle.screen);
    if (heldSet_.snaps)
        std::tie(to, snap_) = snappedPoint(workbench_, open, view, handle, open.selection());
    transaction_.reapply([&](Scene& scene) {
        if (held_.adds)
            addVertex(scene, heldSet_, held_.index, to);
        else
            moveHandle(scene, heldSet_, held_.index, to, pointer);
    });
}

void PointHandles::moveHandle(Scene& scene, const HandleSet& set, std::size_t index, Point to,
                              const Pointer& pointer) const
{
    std::vector<Point> points = set.points;
    points[index] = pointer.shift() ? keptStraight(points[index], to) : to;
    setPoints(scene, set, std::move(points));
}

void PointHandles::release(OpenScene& open, const Pointer& pointer)
{
    transaction_.commit();
    setHot(gripAt(handleSets(open), pointer.screen));
}

void PointHandles::addVertex(Scene& scene, const HandleSet& set, std::size_t index, Point at) const
{
    std::vector<Point> points = set.points;
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), at);
    setPoints(scene, set, std::move(points));
}

bool PointHandles::removeVertex(OpenScene& open, const HandleSet& set, std::size_t index)
{
    if (set.links == Links::None)
        return false;
    if (set.points.size() > (set.links == Links::Closed ? 3 : 2)) {
        std::vector<Point> points = set.points;
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
        open.edit(tr("Remove vertex"), [&](Scene& scene) { setPoints(scene, set, std::move(points)); });
        setHot({});
    }
    return true;
}

bool PointHandles::doubleClick(OpenScene& open, const Pointer& pointer)
{
    const std::vector<HandleSet> sets = handleSets(open);
    const std::optional<Grip> grip = gripAt(sets, pointer.screen, true);
    if (!grip)
        return false;
    const HandleSet& set = sets[grip->set];
    if (!grip->adds)
        return removeVertex(open, set, grip->index);
    open.edit(tr("Add vertex"), [&](Scene& scene) {
        addVertex(scene, set, grip->index, set.view.toPlaneRounded(grip->screen));
    });
    setHot({});
    return true;
}

bool PointHandles::keyPress(OpenScene& open, const QKeyEvent& event)
{
    if (!hot_ || dragging() || (event.key() != Qt::Key_Delete && event.key() != Qt::Key_Backspace))
        return false;
    const std::vector<HandleSet> sets = handleSets(open);
    const std::optional<Grip> grip = gripAt(sets, hot_->screen);
    return grip && !grip->adds && removeVertex(open, sets[grip->set], grip->index);
}

} // namespace diorama
