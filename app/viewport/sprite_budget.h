#pragma once

#include <cstddef>

namespace diorama {

struct FrameStats;

/// Finds how many sprites a layer may draw while the view stays quick, from the time that frames take.
class SpriteBudget {
public:
    /// While the picture changes.
    std::size_t moving() const { return budget_; }
    /// For one finer frame once it has come to rest.
    std::size_t resting() const;

    /// For frames drawn with `moving`.
    void note(const FrameStats& stats, double milliseconds);

private:
    std::size_t budget_ = 1 << 16;
    double lastMilliseconds_ = 0;
    int slowFrames_ = 0;
};

} // namespace diorama
