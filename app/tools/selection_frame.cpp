#include "app/tools/selection_frame.h"

#include "app/session/workbench.h"
#include "app/viewport/sight.h"
#include "core/edit/transform.h"

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

constexpr std::size_t kMostFollowed = 2000;

/// The lead's resting axes, at the place where it shows.
Affine pivotBasis(const Lead& lead)
{
    return {lead.resting.axes, lead.shown.origin};
}

} // namespace

SelectionFrame SelectionFrame::mapped(const Affine& map) const
{
    SelectionFrame frame = *this;
    frame.basis = map * basis;
    frame.pivot = map(pivot);
    frame.lead.shown = map * lead.shown;
    frame.lead.resting = map * lead.resting;
    return frame;
}

SelectionTracker::SelectionTracker(Workbench& workbench) : QObject(&workbench)
{
    connect(&workbench, &Workbench::currentChanged, this, [this](OpenScene* open) {
        stale_ = true;
        pivot_.reset();
        if (open) {
            open->disconnect(this);
            connect(open, &OpenScene::levelChanged, this, [this] { stale_ = true; });
        }
    });
    connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
        stale_ = stale_ || changes.selection;
        if (changes.selection)
            pivot_.reset();
    });
}

std::optional<SelectionFrame> SelectionTracker::frame(OpenScene& open)
{
    const bool moved =
        measuredAt_.camera != open.camera().position || measuredAt_.time != open.clock().time();
    if (stale_ || (moved && !large_))
        measure(open);
    if (!frame_)
        return std::nullopt;
    SelectionFrame frame = *frame_;
    if (pivot_)
        frame.pivot = pivotBasis(frame.lead)(*pivot_);
    return frame.mapped(Affine::shift((measuredAt_.camera - open.camera().position) * frame.lead.scroll));
}

void SelectionTracker::measure(OpenScene& open)
{
    const Picker picker = pickerFor(open);
    stale_ = false;
    measuredAt_ = picker.vantage();
    frame_.reset();
    const Selection roots = movableRootsOf(open.scene(), open.selection());
    large_ = holdsMoreThan(open.scene(), roots, kMostFollowed);
    if (roots.empty())
        return;

    SelectionFrame frame{roots, leadOf(picker, *open.art(), roots)};
    const bool single = roots.size() == 1;
    if (single) {
        const Point across = frame.lead.shown.axes[0];
        frame.basis = Affine::turnAndScale(std::remainder(std::atan2(across.y, across.x), std::numbers::pi));
    }
    frame.box = boundsOf(picker, roots, frame.basis.inverse());
    const bool hasOrigin = single && frame.lead.object.type != ObjectType::Scatter;
    frame.pivot = hasOrigin ? frame.lead.shown.origin : frame.at(Point(0.5));
    frame_ = std::move(frame);
}

void SelectionTracker::setPivot(OpenScene& open, std::optional<Point> pivot)
{
    pivot_.reset();
    if (const auto now = pivot ? frame(open) : std::nullopt)
        pivot_ = pivotBasis(now->lead).inverse()(*pivot);
}

void SelectionTracker::transform(OpenScene& open, const QString& label,
                                 const std::function<Affine(const SelectionFrame&)>& map,
                                 std::uint64_t mergeKey)
{
    const std::optional<SelectionFrame> before = frame(open);
    if (!before)
        return;
    const Affine onStage = map(*before);
    open.edit(
        label,
        [&](Scene& scene) {
            diorama::transform(scene, *open.art(), before->roots, onStage, pickerFor(open).vantage());
        },
        mergeKey);
    if (!onStage.onlyShifts() && before->roots.size() > 1)
        setPivot(open, onStage(before->pivot));
}

} // namespace diorama
