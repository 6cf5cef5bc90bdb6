#pragma once

#include "core/level/basics.h"
#include "core/scatter/random.h"

#include <vector>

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
    Point placeOf(std::uint64_t id) const;

    /// Replaces `out` with the points ranked below `density` in `box`, less the box's right and bottom edges.
    void gather(const Box& box, double density, std::vector<Candidate>& out) const;

private:
    std::uint64_t rankKey_;
    std::uint64_t placeKey_;
};

} // namespace diorama
