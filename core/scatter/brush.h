#pragma once

#include "core/scene/scatter.h"
#include "core/scene/scene.h"

#include <unordered_set>

namespace diorama {

/// One move of a round brush.
struct BrushMove {
    Point from{0};
    Point to{0};
    double radius = 32;
    double softness = 0.5; ///< The share of the radius over which it fades.

    /// 1 along the middle of the move, down to 0 at the radius.
    double weightAt(Point p) const;
    Box bounds() const;
};

/// Raises the area's cover under the brush to `amount`, from 0 to 1. Going over a place again adds nothing,
/// so the result does not depend on how fast the pointer moved.
void paintArea(ScatterArea& area, const BrushMove& move, double amount);
/// Takes that share of the cover away.
void eraseArea(ScatterArea& area, const BrushMove& move, double amount);

/// One stroke that lays down or rubs out plain sprites.
class SpriteStroke {
public:
    /// The most that one move may add.
    static constexpr double kMostInMove = 1e6;

    explicit SpriteStroke(std::uint32_t seed) : seed_(seed) {}

    /// Copies of `choices`, back to front, where this stroke has not yet reached `density`.
    std::vector<LooseObject> paint(const BrushMove& move, double density, std::span<const Object> choices);
    /// Whether the move takes a sprite at `position`, given that it should take the share `amount` of them.
    bool erases(const BrushMove& move, double amount, ObjectKey sprite, Point position) const;

private:
    std::uint32_t seed_;
    std::unordered_set<std::uint64_t> placed_;
};

} // namespace diorama
