#pragma once

#include "core/scene/settings.h"

#include <span>

namespace diorama {

/// What there is to snap to, all in one set of coordinates.
struct SnapTargets {
    bool pixels = false;
    Point pixelOrigin{0}; ///< A whole pixel, which parallax moves.
    Point grid{0};        ///< Zero for none.
    std::vector<Guide> guides;
    std::vector<Box> neighbours;
    double reach = 6; ///< How near a guide or a neighbour must be.
};

/// Shows why something snapped: a line at `position` on `axis`, from `from` to `to` on the other.
struct SnapLine {
    Axis axis = Axis::X;
    double position = 0;
    double from = -kInfinity;
    double to = kInfinity;
};

struct Snap {
    Point shift{0};
    std::vector<SnapLine> lines;
};

/// On each free axis, brings an edge or the centre of `box` to a guide or to a neighbour's. Failing that it
/// brings `anchor` to the grid, or else to a whole pixel. Only the nearest few neighbours count.
Snap snap(const Box& box, Point anchor, const SnapTargets& targets, bool freeX = true, bool freeY = true);

} // namespace diorama
