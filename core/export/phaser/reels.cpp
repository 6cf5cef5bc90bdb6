#include "core/export/phaser/reels.h"

#include "core/level/blocks.h"

#include <glm/common.hpp>

namespace diorama::phaser {
namespace {

/// Durations that no fewer cells can divide are kept to this share of the cycle.
constexpr int kMostCells = 2048;

bool isWhole(double value, double tolerance)
{
    return std::abs(value - std::round(value)) < tolerance;
}

int cellCountFor(const std::vector<double>& ends)
{
    int count = static_cast<int>(ends.size());
    while (count < kMostCells &&
           !std::ranges::all_of(ends, [count](double end) { return isWhole(end * count, 1e-6 * count); }))
        ++count;
    return count;
}

/// One from which every frame's pivot lies a whole number of pixels away.
std::optional<double> commonPivot(const std::vector<const Cut*>& cuts, int axis)
{
    for (const double pivot : {cuts.front()->pivot[axis], 0.0, 0.5}) {
        if (std::ranges::all_of(cuts, [&](const Cut* cut) {
                return isWhole((cut->pivot[axis] - pivot) * cut->size()[axis], 0.02);
            }))
            return pivot;
    }
    return std::nullopt;
}

} // namespace

std::vector<double> endsOf(const Table& table, Address clip)
{
    const auto count = static_cast<Address>(clipLength(table, clip));
    const bool even = table[clip + 3].y != 0;
    std::vector<double> ends;
    for (Address index = 0; index < count; ++index)
        ends.push_back(even ? (index + 1.0) / count : table[clip + 4 + index].y);
    return ends;
}

Reel addReel(PackedPage& page, const Table& table, Address clip, glm::bvec2 followsPivot)
{
    const std::vector<double> ends = endsOf(table, clip);
    std::vector<const Cut*> cuts;
    for (std::size_t index = 0; index < ends.size(); ++index)
        cuts.push_back(&page.cuts[page.cutOfFrame.at(clipFrameAt(table, clip, index))]);

    Reel reel{static_cast<int>(page.cuts.size() + page.reelCells.size()) + 2, cellCountFor(ends)};
    for (int axis = 0; axis < 2; ++axis) {
        const std::optional<double> pivot = commonPivot(cuts, axis);
        reel.pivot[axis] = pivot.value_or(cuts.front()->pivot[axis]);
        reel.exact = reel.exact && (pivot || !followsPivot[axis]);
    }
    // The layer does not keep an ease's ends in range, so the first and the last cell stand twice.
    for (int cell = -1; cell <= reel.cellCount; ++cell) {
        const double share = (std::clamp(cell, 0, reel.cellCount - 1) + 0.5) / reel.cellCount;
        const Cut& cut = *cuts[std::upper_bound(ends.begin(), ends.end() - 1, share) - ends.begin()];
        page.reelCells.push_back({static_cast<int>(&cut - page.cuts.data()),
                                  glm::round((cut.pivot - reel.pivot) * cut.size()) * Point(followsPivot)});
    }
    return reel;
}

} // namespace diorama::phaser
