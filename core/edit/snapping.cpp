#include "core/edit/snapping.h"

#include <glm/common.hpp>

#include <array>
#include <cmath>

namespace diorama {
namespace {

/// With more, a crowded scene has a line within reach of every position.
constexpr std::size_t kNearestNeighbours = 12;

std::array<double, 3> stopsOf(const Box& box, int axis)
{
    return {box.center()[axis], box.min[axis], box.max[axis]};
}

std::vector<Box> nearest(std::vector<Box> boxes, const Box& to)
{
    if (boxes.size() <= kNearestNeighbours)
        return boxes;
    const auto gap = [&](const Box& box) {
        const Point apart = glm::max(glm::max(box.min - to.max, to.min - box.max), 0.0);
        return apart.x * apart.x + apart.y * apart.y;
    };
    std::nth_element(boxes.begin(), boxes.begin() + kNearestNeighbours, boxes.end(),
                     [&](const Box& a, const Box& b) { return gap(a) < gap(b); });
    boxes.resize(kNearestNeighbours);
    return boxes;
}

std::vector<SnapLine> linesOn(Axis axis, const SnapTargets& targets, std::span<const Box> neighbours)
{
    const int along = static_cast<int>(axis);
    std::vector<SnapLine> lines;
    for (const Guide& guide : targets.guides) {
        if (guide.axis == axis)
            lines.push_back({axis, guide.position});
    }
    for (const Box& box : neighbours) {
        for (const double stop : stopsOf(box, along))
            lines.push_back({axis, stop, box.min[1 - along], box.max[1 - along]});
    }
    return lines;
}

} // namespace

Snap snap(const Box& box, Point anchor, const SnapTargets& targets, bool freeX, bool freeY)
{
    Snap result;
    const std::vector<Box> neighbours = nearest(targets.neighbours, box);
    for (int along = 0; along < 2; ++along) {
        if (!(along == 0 ? freeX : freeY))
            continue;
        const auto axis = static_cast<Axis>(along);
        const std::vector<SnapLine> lines = linesOn(axis, targets, neighbours);
        double best = kInfinity;
        for (const SnapLine& line : lines) {
            for (const double stop : stopsOf(box, along))
                best = std::abs(line.position - stop) < std::abs(best) ? line.position - stop : best;
        }

        if (std::abs(best) <= targets.reach) {
            result.shift[along] = best;
            for (const SnapLine& line : lines) {
                const auto meets = [&](double stop) { return std::abs(stop + best - line.position) < 0.01; };
                if (std::ranges::any_of(stopsOf(box, along), meets))
                    result.lines.push_back({axis, line.position, std::min(line.from, box.min[1 - along]),
                                            std::max(line.to, box.max[1 - along])});
            }
        } else if (const double step = targets.grid[along]; step > 0) {
            const double position = std::round(anchor[along] / step) * step;
            result.shift[along] = position - anchor[along];
            result.lines.push_back({axis, position, anchor[1 - along] - step, anchor[1 - along] + step});
        } else if (targets.pixels) {
            const double own = anchor[along] - targets.pixelOrigin[along];
            result.shift[along] = std::round(own) - own;
        }
    }
    return result;
}

} // namespace diorama
