#pragma once

#include "core/level/basics.h"
#include "core/support/shared.h"
#include "core/support/symbol.h"

#include <optional>
#include <vector>

namespace diorama {

/// A point on a keyframed curve, which stands in for an ease.
struct CurveKey {
    double time = 0;  ///< 0 to 1 of the duration.
    double value = 0; ///< In amplitudes.
    Ease ease;        ///< From this key to the next. Never Gravity or Curve.
    bool operator==(const CurveKey&) const = default;
};

/// How one channel moves away from its base value. Times are milliseconds.
struct Animation {
    double amplitude = 0;
    double duration = 1000;
    double delay = 0;
    double velocity = 0;      ///< Gravity: units a second.
    double gravityFactor = 1; ///< Gravity: times the layer's.
    float period = 0.3F;      ///< Elastic: one swing, as a share of the duration.
    std::uint16_t steps = 0;  ///< Stepped: how many; 0 is a single jump half way.
    Ease ease;
    bool yoyo = true;
    bool loop = true;                   ///< False goes on from where each cycle ended.
    bool hold = false;                  ///< Plays once and stays; overrides `yoyo` and `loop`.
    Shared<std::vector<CurveKey>> keys; ///< Curve: in time order.
    bool operator==(const Animation&) const = default;
};

/// A channel as the file and the inspector see it: a number, or an animation around that number.
struct ChannelValue {
    double base = 0;
    std::optional<Animation> animation;
    bool operator==(const ChannelValue&) const = default;
};

struct Track {
    Channel channel{};
    double offset = 0; ///< A named motion's `base`: added to the value of each sprite that uses it.
    Animation animation;
    bool operator==(const Track&) const = default;
};

/// A set of channel animations.
struct Motion {
    std::vector<Track> tracks; ///< In channel order, one at most for each.

    const Track* find(Channel channel) const;
    /// No animation removes the track.
    void set(Channel channel, const std::optional<Animation>& animation, double offset = 0);
    bool operator==(const Motion&) const = default;
};

/// A run of frames of one texture.
struct FrameAnimation {
    std::vector<Symbol> frames;
    double duration = 1000;        ///< Of the whole run, shared evenly. Unused when `durations` is set.
    std::vector<double> durations; ///< Empty, or one for each frame.

    double totalDuration() const;
    bool operator==(const FrameAnimation&) const = default;
};

/// How a sprite plays a frame animation.
struct Playback {
    Symbol name; ///< Empty for a still sprite.
    double delay = 0;
    std::optional<double> duration; ///< Unset takes the animation's own.
    Ease ease;                      ///< Never Gravity or Curve.
    bool yoyo = false;
    bool loop = true; ///< False runs past the last frame, and so stays on it.
    bool hold = false;
    bool operator==(const Playback&) const = default;
};

/// "Sine.easeInOut".
std::string easeName(Ease ease);
/// Also reads a bare family name and "Power0" to "Power4".
std::optional<Ease> easeNamed(std::string_view name);
/// Each once, in the order that a menu lists them.
const std::vector<Ease>& allEases();

} // namespace diorama
