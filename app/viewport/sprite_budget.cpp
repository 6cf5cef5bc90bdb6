#include "app/viewport/sprite_budget.h"

#include "render/renderer.h"

namespace diorama {
namespace {

/// More than twice apart, so that doubling and halving cannot take turns.
constexpr double kQuick = 14;
constexpr double kSlow = 45;
constexpr double kLongestRest = 160;
constexpr std::size_t kLeast = 1 << 13;
constexpr std::size_t kMost = 1 << 25;

} // namespace

std::size_t SpriteBudget::resting() const
{
    return budget_ * static_cast<std::size_t>(std::clamp(kLongestRest / (lastMilliseconds_ + 1), 1.0, 8.0));
}

void SpriteBudget::note(const FrameStats& stats, double milliseconds)
{
    lastMilliseconds_ = milliseconds;
    // One slow frame may be a shader being compiled or a level being uploaded.
    slowFrames_ = milliseconds > kSlow && stats.spritesDrawn > kLeast ? slowFrames_ + 1 : 0;
    if (slowFrames_ > 1) {
        while (budget_ / 2 >= stats.spritesDrawn)
            budget_ /= 2;
        budget_ = std::max(budget_ / 2, kLeast);
        slowFrames_ = 0;
    } else if (stats.sampled && milliseconds < kQuick) {
        budget_ = std::min(budget_ * 2, kMost);
    }
}

} // namespace diorama
