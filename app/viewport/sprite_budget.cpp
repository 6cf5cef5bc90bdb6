#include "app/viewport/sprite_budget.h"

#include "render/renderer.h"

namespace diorama {
namespace {

/// More than twice apart, so that doubling and halving cannot take turns.
constexpr double kQuick = 14;
constexpr double kSlow = 45;
constexpr std::size_t kLeast = 1 << 13;
constexpr std::size_t kMost = 1 << 25;

} // namespace

void SpriteBudget::note(const FrameStats& stats, double milliseconds)
{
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
