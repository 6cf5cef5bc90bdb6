#pragma once

#include "core/scene/animation.h"

namespace diorama {

/// Y for X, Scale Y for Scale X, and the reverse. Any other channel gives itself.
Channel otherAxis(Channel channel);

/// What a channel starts with when it is first animated: plain to see, and pleasant as it stands.
Animation defaultAnimation(Channel channel);

/// Changes the ease and whatever else keeps the result sensible: Curve starts from the present shape, and
/// Gravity from a throw that suits the channel. `gravity` is the layer's.
void changeEase(Animation& animation, Ease ease, Channel channel, double gravity);

/// The three flags of an animation as the one choice that they amount to.
enum class RepeatMode : std::uint8_t { Yoyo, Restart, Continue, Once };
RepeatMode repeatOf(const Animation& animation);
void setRepeat(Animation& animation, RepeatMode repeat);
/// The time that it takes to come round: two cycles with yoyo, otherwise one.
double roundTime(const Animation& animation);

/// Where in the shape of its cycle it is, 0 to 1, at a time since its sprite's creation.
double shareOfCycle(const Animation& animation, double time);

/// True if it swings evenly about the sprite's own value. The edits below keep it so.
bool isCentred(const Track& track);
void setAmplitude(Track& track, double amplitude);

/// How far from the sprite's own value a track gets: where its cycle ends, or a curve's farthest key.
double reachOf(const Track& track, double gravity);
/// Changes the amplitude, or Gravity's velocity, to get there.
void setReach(Track& track, double reach, double gravity);

/// Does to `track` what turned `from` into `to`, keeping its differences: amplitude, velocity and duration
/// change in proportion, and delay and offset by the same amount. New keys are copied.
void followEdit(Track& track, const Track& from, const Track& to);

/// A throw under Gravity, in pixels from where it starts.
struct Arc {
    double peak = 0;     ///< Where it turns back.
    double peakTime = 0; ///< Milliseconds into the cycle.
    double landing = 0;  ///< Where the cycle ends.
};
/// None unless it is a Gravity animation that turns back within its cycle.
std::optional<Arc> arcOf(const Animation& animation, double gravity);
/// Sets the velocity and the duration. A peak on the wrong side of either end is moved to just beyond it.
void setArc(Animation& animation, double peak, double landing, double gravity);

} // namespace diorama
