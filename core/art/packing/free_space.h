#pragma once

#include "core/art/picture.h"

#include <optional>

namespace diorama {

enum class FitRule : std::uint8_t { LowestBottom, LowestTop, ShortSide, SmallestHole };
inline constexpr int kFitRuleCount = 4;

/// The room left on a page, as every largest empty rectangle: Jukka Jylänki's MaxRects method.
class FreeSpace {
public:
    /// Gaps narrower than `leastSide` are forgotten.
    FreeSpace(glm::ivec2 size, int leastSide);

    /// Finds a place and fills it. Empty if there is none.
    std::optional<PixelRect> take(glm::ivec2 size, FitRule rule, bool mayTurn);
    /// How many holes it has looked at, which is a measure of time that repeats exactly.
    std::int64_t effort() const { return effort_; }

private:
    void fill(const PixelRect& used);

    std::vector<PixelRect> holes_;
    std::vector<PixelRect> pieces_;
    std::vector<PixelRect> neighbours_;
    int leastSide_;
    std::int64_t effort_ = 0;
};

} // namespace diorama
