#pragma once

#include "core/level/page.h"
#include "core/level/sprite.h"

namespace diorama {

/// A sprite at one moment, worked out by the code that the vertex shader runs.
struct Pose {
    Point origin; ///< In the world, as are the rest; subtract the camera times `scroll` for the stage.
    Point corner; ///< The top left of the untrimmed frame.
    Point right;  ///< One pixel along the frame's x.
    Point down;   ///< One pixel along its y.
    Point scroll;
    Address frame = 0;
    float alpha = 1; ///< Without the layer's.
    float tintBlend = 1;

    /// Where a point of the untrimmed frame is.
    Point at(Point inFrame) const { return corner + right * inFrame.x + down * inFrame.y; }
    /// The reverse, unless the sprite has no area.
    std::optional<Point> inFrame(Point world) const;
    /// Where the corners of a box of the frame are, in the order of `Corner`.
    std::array<Point, 4> corners(const Box& inFrame) const;
};

Pose poseOf(const Table& table, const Record& record, double time);

/// What a motion adds to each channel at `time`, with no phase, stretch or strength.
std::array<float, kChannelCount> motionAt(const Table& table, Address motion, double time);

/// Any ease but Gravity and Curve. `parameter` is Elastic's period or Stepped's count.
float easeAt(Ease ease, float t, float parameter);

/// A time as shaders take it: whole milliseconds, which wrap every 49 days, and the rest.
struct SplitTime {
    explicit SplitTime(double time);
    std::int32_t whole;
    float fraction;
    double wrapped() const { return whole + static_cast<double>(fraction); }
};

} // namespace diorama
