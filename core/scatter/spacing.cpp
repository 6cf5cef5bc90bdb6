#include "core/scatter/spacing.h"

#include <cmath>
#include <numeric>

namespace diorama {
namespace {

/// Each round after the first looks two spacings farther; see `kSpacingReach`.
constexpr int kRounds = 3;

struct Conflict {
    std::uint32_t stronger;
    std::uint32_t weaker;
};

/// Sorts `points` into a grid, and lists each pair that is too close.
std::vector<Conflict> findConflicts(std::vector<Candidate>& points, const Box& region, double spacing)
{
    const Point size = region.size();
    const auto total = static_cast<double>(points.size());
    const double cell = std::max({spacing, std::sqrt(size.x * size.y / total), (size.x + size.y) / total});
    // A spare column and row mean that every cell has its neighbours.
    const auto columns = static_cast<std::size_t>(size.x / cell) + 2;
    const auto rows = static_cast<std::size_t>(size.y / cell) + 2;
    const auto cellOf = [&](const Candidate& point) {
        const Point at = (point.place - region.min) / cell;
        return static_cast<std::size_t>(at.y) * columns + static_cast<std::size_t>(at.x);
    };

    std::vector<std::uint32_t> starts(columns * rows + 1);
    for (const Candidate& point : points)
        ++starts[cellOf(point)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Candidate> sorted(points.size());
    for (const Candidate& point : points)
        sorted[--starts[cellOf(point)]] = point;
    points = std::move(sorted);

    std::vector<Conflict> conflicts;
    for (std::uint32_t a = 0; a < points.size(); ++a) {
        const auto meet = [&](std::uint32_t from, std::uint32_t to) {
            for (std::uint32_t b = from; b < to; ++b) {
                const Point apart = points[a].place - points[b].place;
                if (apart.x * apart.x + apart.y * apart.y >= spacing * spacing)
                    continue;
                const bool wins =
                    std::pair(points[a].rank, points[a].id) < std::pair(points[b].rank, points[b].id);
                conflicts.push_back(wins ? Conflict{a, b} : Conflict{b, a});
            }
        };
        const std::size_t home = cellOf(points[a]);
        meet(a + 1, starts[home + 2]);
        meet(starts[home + columns - 1], starts[home + columns + 2]);
    }
    return conflicts;
}

} // namespace

// Placing points one by one in rank order would let a change ripple without limit. A few rounds, in each of
// which every point that beats all of its remaining rivals stays and ousts them, pack nearly as tightly.
void keepApart(std::vector<Candidate>& points, const Box& region, double spacing)
{
    if (points.size() < 2)
        return;
    std::vector<Conflict> conflicts = findConflicts(points, region, spacing);
    enum class State : std::uint8_t { Leading, Beaten, Ousted };
    std::vector<State> states(points.size(), State::Leading);
    for (int round = 1;; ++round) {
        for (const Conflict conflict : conflicts)
            states[conflict.weaker] = State::Beaten;
        if (round == kRounds)
            break;
        for (const Conflict conflict : conflicts) {
            if (states[conflict.stronger] == State::Leading)
                states[conflict.weaker] = State::Ousted;
        }
        std::erase_if(conflicts, [&](Conflict conflict) {
            return states[conflict.stronger] == State::Ousted || states[conflict.weaker] == State::Ousted;
        });
        std::ranges::replace(states, State::Beaten, State::Leading);
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (states[i] == State::Leading)
            points[kept++] = points[i];
    }
    points.resize(kept);
}

} // namespace diorama
