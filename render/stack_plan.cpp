#include "render/stack_plan.h"

#include "core/level/pose.h"

#include <cmath>

namespace diorama {
namespace {

/// A pass that may be coarse gets at least this many pixels for its finest detail, and under twice as many.
constexpr double kDetailPixels = 1.5;
/// No framebuffer has more padding than this, in its own pixels.
constexpr double kMostPadding = 1024;
constexpr double kMostCoarsening = 256;
constexpr double kFarthestPadding = 1e9;

PlannedFilter plannedAt(const Table& table, const Effects& effects, std::uint32_t index, double time)
{
    PlannedFilter filter{static_cast<int>(index)};
    for (std::size_t at = 0;
         const FilterNumber& number : sliceOf(effects.numbers, effects.filters[index].numbers)) {
        const float value = number.base + (number.motion == 0 ? 0 : motionAt(table, number.motion, time)[0]);
        filter.numbers[at++] = std::fmin(std::fmax(value, number.least), number.most);
    }
    return filter;
}

} // namespace

StackPlan::StackPlan(const Level& level, const Effects& effects, const Sight& sight, int scope,
                     double leastStep)
    : fromPlace(sight.fromScreen()), fromLocal(fromPlace), step(leastStep)
{
    const Scope& owner = effects.scopes[scope];
    if (owner.kind != ScopeKind::Camera) {
        const Record& record =
            owner.sprite == kNoSlot ? owner.self : level.layers[owner.layer].sprites.record(owner.sprite);
        const Pose self = poseOf(level.table, record, sight.time());
        const Pose space = poseOf(level.table, owner.space, sight.time());
        const Point origin = self.origin - sight.wholeView().position * self.scroll;
        fromPlace = sight.fromStage() * PixelMap{{space.right, space.down}, origin};
        fromLocal = sight.fromStage() * PixelMap{{self.right, self.down}, origin};
    }

    for (const std::uint32_t index : sliceOf(effects.order, owner.filters)) {
        const LevelFilter& filter = effects.filters[index];
        if (filter.enabled == 0)
            continue;
        const PlannedFilter& planned =
            filters.emplace_back(plannedAt(level.table, effects, index, sight.time()));
        padding += effects.shaders[filter.shader].padding;
        for (std::size_t at = 0; const FilterNumber& number : sliceOf(effects.numbers, filter.numbers))
            padding += number.padding * std::abs(planned.numbers[at++]);
    }

    const glm::dmat2& axes = fromPlace.axes;
    const auto [least, most] =
        std::minmax({std::hypot(axes[0].x, axes[1].x), std::hypot(axes[0].y, axes[1].y)});
    detailScale_ = std::max(least, most / 4);
    padding = std::fmin(padding * most, kFarthestPadding);
    while (padding > step * kMostPadding)
        step *= 2;
    coarsest = step;
    for (const PlannedFilter& filter : filters) {
        for (const FilterPass& pass :
             sliceOf(effects.passes, effects.shaders[effects.filters[filter.index].shader].passes))
            coarsest = std::max(coarsest, stepOf(filter, pass));
    }
}

double StackPlan::stepOf(const PlannedFilter& filter, const FilterPass& pass) const
{
    // The bias keeps a detail that falls on a limit from depending on rounding.
    const double wanted =
        pass.detail < 0 ? step / pass.factor
                        : std::abs(filter.numbers[pass.detail]) * pass.factor * detailScale_ / kDetailPixels;
    double found = step;
    while (2 * found <= std::min(wanted * 1.001, step * kMostCoarsening))
        found *= 2;
    return found;
}

} // namespace diorama
