#include "app/scatter/scatter_tool.h"

#include "app/scatter/area_outline.h"
#include "app/scatter/option_bar.h"
#include "app/scatter/scatter_selection.h"
#include "app/session/open_scene.h"
#include "app/viewport/marks.h"
#include "app/viewport/viewport.h"
#include "app/widgets/number_field.h"
#include "core/scatter/rule_edits.h"

#include <QKeyEvent>

namespace diorama {
namespace {

/// Screen pixels between the vertices of a traced outline.
constexpr double kTraceStep = 28;

} // namespace

QWidget* ScatterTool::createOptions()
{
    auto* bar = new OptionBar;
    bar->addChoice({{"scatter.rectangle", "area-rectangle", tr("Rectangle")},
                    {"scatter.ellipse", "area-ellipse", tr("Ellipse")},
                    {"scatter.polygon", "area-polygon", tr("Polygon")},
                    {"scatter.path", "area-path", tr("Band along a path")}},
                   [this, bar](int index) {
                       cancel();
                       shape_ = static_cast<AreaShape>(index);
                       bar->findChild<NumberField*>()->parentWidget()->setVisible(shape_ == AreaShape::Path);
                   });
    bar->addNumber("scatter.band", tr("Band"), band_, Unit::Pixels, findProperty<ScatterArea>("band")->range)
        ->parentWidget()
        ->hide();
    return bar;
}

bool ScatterTool::complete() const
{
    if (boxed())
        return points_.size() == 2 && points_[0].x != points_[1].x && points_[0].y != points_[1].y;
    return points_.size() >= (shape_ == AreaShape::Polygon ? 3 : 2);
}

ScatterArea ScatterTool::area() const
{
    ScatterArea area{shape_};
    if (shape_ == AreaShape::Path)
        area.band = band_;
    if (boxed())
        setAreaBox(area, points_.front(), points_.back());
    else
        area.points = points_;
    return area;
}

void ScatterTool::show(OpenScene& open)
{
    transaction_.reapply([&](Scene& scene) {
        if (!complete())
            return;
        scatter_ = addScatter(open, scene, area(), sprites_);
        editRule(scene, scatter_).seed = seed_;
    });
}

void ScatterTool::finish(OpenScene& open)
{
    if (!complete() || !transaction_.active())
        return cancel();
    open.document().select(Selection({scatter_}));
    transaction_.commit();
    viewportOf(workbench_).chooseTool("tool.select");
}

void ScatterTool::cancel()
{
    transaction_.cancel();
    viewportOf(workbench_).repaint();
}

void ScatterTool::paint(QPainter& painter, OpenScene& open)
{
    if (!transaction_.active())
        return;
    const PlaneView view(open);
    drawAreaOutline(painter, view, area(), marks::kGuide);
    if (boxed())
        return;
    if (pointer_)
        marks::drawLine(painter, {{toQt(view.toScreen(points_.back())), toQt(*pointer_)}}, marks::kHot, 1,
                        Qt::DashLine);
    for (const Point point : points_)
        marks::drawHandle(painter, view.toScreen(point), marks::Handle::Round, marks::kGuide);
}

std::optional<QCursor> ScatterTool::hover(OpenScene&, const Pointer& pointer)
{
    pointer_ = pointer.screen;
    if (transaction_.active())
        viewportOf(workbench_).repaint();
    return Qt::CrossCursor;
}

bool ScatterTool::press(OpenScene& open, const Pointer& pointer)
{
    const PlaneView view(open);
    pointer_.reset();
    tracing_ = !transaction_.active();
    if (tracing_) {
        sprites_ = chosenSprites(workbench_, open);
        if (sprites_.empty())
            return false;
        points_.clear();
        seed_ = randomSeed();
        transaction_ = open.document().begin(tr("Add scatter").toStdString());
    } else if (marks::reaches(pointer.screen, view.toScreen(points_.back())) ||
               (shape_ == AreaShape::Polygon &&
                marks::reaches(pointer.screen, view.toScreen(points_.front())))) {
        if (complete())
            finish(open);
        return true;
    }
    points_.push_back(view.toPlaneRounded(pointer.screen));
    show(open);
    return true;
}

void ScatterTool::drag(OpenScene& open, const Pointer& pointer)
{
    if (!transaction_.active())
        return;
    const PlaneView view(open);
    Point at = view.toPlaneRounded(pointer.screen);
    if (boxed()) {
        const Point size = at - points_.front();
        const double side = std::max(std::abs(size.x), std::abs(size.y));
        if (pointer.shift())
            at = points_.front() + Point(std::copysign(side, size.x), std::copysign(side, size.y));
        points_ = {points_.front(), at};
    } else if (!tracing_) {
        points_.back() = at;
    } else if (!marks::reaches(pointer.screen, view.toScreen(points_.back()), kTraceStep)) {
        points_.push_back(at);
    } else {
        return;
    }
    show(open);
}

void ScatterTool::release(OpenScene& open, const Pointer&)
{
    if (transaction_.active() && (boxed() || (tracing_ && complete())))
        finish(open);
}

bool ScatterTool::keyPress(OpenScene& open, const QKeyEvent& event)
{
    if (!transaction_.active() || boxed())
        return false;
    const int key = event.key();
    const bool back = key == Qt::Key_Backspace || key == Qt::Key_Delete;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(open);
    } else if (key == Qt::Key_Escape || (back && points_.size() == 1)) {
        cancel();
    } else if (back) {
        points_.pop_back();
        show(open);
    } else {
        return false;
    }
    return true;
}

} // namespace diorama
