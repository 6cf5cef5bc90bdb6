#pragma once

#include "core/level/basics.h"
#include "core/scatter/random.h"

namespace diorama {

/// A point where a sprite may stand.
struct Candidate {
    std::uint64_t id = 0;
    Point place{0};
    double rank = 0; ///< It appears at every density above this, in sprites a square pixel.
    bool operator==(const Candidate&) const = default;
};

/// The endless, fixed set of points that a seed gives. A rule only chooses among them, which is why ids last
/// and why changing an area or a density never moves a sprite.
///
/// The plane is cut into cells of every power-of-two size. A cell of size s holds three points, whose ranks
/// lie in the three thirds of 1/s² to 4/s². So the points ranked below any density have just that density,
/// and are spread more evenly than chance would leave them.
class Candidates {
public:
    /// Places are whole multiples of 1/16 pixel, and the finest cells are that size.
    static constexpr double kGrain = 1.0 / 16;
    static constexpr double kMaxDensity = 4 / (kGrain * kGrain);

    explicit Candidates(std::uint32_t seed)
        : rankKey_(streamKey(seed, Stream::Rank)), placeKey_(streamKey(seed, Stream::Place))
    {
    }

    /// Any id will do, even one that no seed makes.
    Point placeOf(std::uint64_t id) const
    {
        const int level = std::min(static_cast<int>(id >> 58), kTopLevel);
        const auto cellAt = [&](int shift) { return static_cast<std::int64_t>(id << shift) >> 36; };
        return place(id, level, cellAt(8), cellAt(36));
    }

    /// Visits each point ranked below `density` in `box`, less the box's right and bottom edges.
    template <class Visit>
    void forEach(const Box& box, double density, Visit visit) const
    {
        if (box.empty())
            return;
        for (int level = kTopLevel; level >= 0; --level) {
            const double size = static_cast<double>(std::int64_t{1} << level) * kGrain;
            const double step = 1 / (size * size);
            if (step >= density)
                return;
            const std::int64_t left = floorToInt(box.min.x / size), right = -floorToInt(-box.max.x / size);
            const std::int64_t top = floorToInt(box.min.y / size), bottom = -floorToInt(-box.max.y / size);
            for (int third = 1; third <= 3 && third * step < density; ++third) {
                for (std::int64_t y = top; y < bottom; ++y) {
                    for (std::int64_t x = left; x < right; ++x) {
                        const std::uint64_t id = idOf(level, third, x, y);
                        const double rank = (third + unitOf(scramble(id ^ rankKey_))) * step;
                        if (rank >= density)
                            continue;
                        const Point p = place(id, level, x, y);
                        if (p.x >= box.min.x && p.x < box.max.x && p.y >= box.min.y && p.y < box.max.y)
                            visit(Candidate{id, p, rank});
                    }
                }
            }
        }
    }

private:
    static constexpr int kTopLevel = 32;

    static std::uint64_t idOf(int level, int third, std::int64_t x, std::int64_t y)
    {
        constexpr std::uint64_t kCellBits = (std::uint64_t{1} << 28) - 1;
        return static_cast<std::uint64_t>(level << 2 | third) << 56 |
               (static_cast<std::uint64_t>(x) & kCellBits) << 28 |
               (static_cast<std::uint64_t>(y) & kCellBits);
    }

    Point place(std::uint64_t id, int level, std::int64_t x, std::int64_t y) const
    {
        const std::uint64_t bits = scramble(id ^ placeKey_);
        const auto along = [&](std::int64_t cell, std::uint64_t share) {
            return static_cast<double>((cell << level) + static_cast<std::int64_t>(share >> (32 - level))) *
                   kGrain;
        };
        return {along(x, bits >> 32), along(y, bits & 0xffffffff)};
    }

    std::uint64_t rankKey_;
    std::uint64_t placeKey_;
};

} // namespace diorama
