#include "core/motion/presets.h"

#include <array>
#include <numbers>

// A scatter gives each sprite its own phase, speed and strength, so tracks that must keep in step have one
// duration, and whatever jumps back to its start is faded out at that moment.

namespace diorama {
namespace {

constexpr Ease kLinear{};
constexpr Ease kSine{EaseFamily::Sine, EaseForm::InOut};
constexpr Ease kSpeedingUp{EaseFamily::Quad, EaseForm::In};
constexpr Ease kSlowingDown{EaseFamily::Quad, EaseForm::Out};

/// Past clear, so that a sprite of less than full strength vanishes too.
constexpr double kFadeAway = -1.25;

/// Goes `reach` to each side of the sprite's own value.
Track swing(Channel channel, double reach, double duration)
{
    return {channel, -reach, {.amplitude = 2 * reach, .duration = duration, .ease = kSine}};
}

Track travel(Channel channel, double from, double to, double duration, Ease ease = kLinear)
{
    return {channel, from, {.amplitude = to - from, .duration = duration, .ease = ease, .yoyo = false}};
}

Track keyed(Channel channel, double amplitude, double duration, std::vector<CurveKey> keys)
{
    Track track = travel(channel, 0, amplitude, duration, {EaseFamily::Curve});
    track.animation.keys = std::move(keys);
    return track;
}

/// Solid between two shares of the duration.
Track fade(double duration, double from, double to)
{
    return keyed(Channel::Alpha, kFadeAway, duration, {{0, 1}, {from, 0}, {to, 0}, {1, 1}});
}

Motion flicker()
{
    const std::vector<CurveKey> keys{{0, 0},    {0.08, 0.55}, {0.15, 0.1},  {0.3, 0.3},
                                     {0.38, 0}, {0.46, 1},    {0.54, 0.15}, {0.66, 0.45},
                                     {0.78, 0}, {0.9, 0.7},   {1, 0}};
    return {{keyed(Channel::Alpha, -0.55, 1400, keys)}};
}

Motion spin()
{
    // Going on from each turn, rather than looping, stays smooth when strength makes it less than a turn.
    Track turn = travel(Channel::Rotation, 0, 2 * std::numbers::pi, 3000);
    turn.animation.loop = false;
    return {{turn}};
}

Motion smoke()
{
    constexpr double kLife = 3600;
    return {{travel(Channel::X, 0, 48, kLife, kSpeedingUp),
             travel(Channel::Y, 0, -170, kLife, {EaseFamily::Sine, EaseForm::Out}),
             travel(Channel::Rotation, 0, 0.9, kLife), travel(Channel::ScaleX, 0, 1.3, kLife),
             travel(Channel::ScaleY, 0, 1.3, kLife), fade(kLife, 0.12, 0.25)}};
}

/// One cycle is several throws, so that sprites at different phases leave in different directions.
Motion fountain()
{
    struct Throw {
        double sideways;
        double height;
    };
    constexpr std::array<Throw, 4> kThrows{{{1, 0.8}, {-0.4, 1}, {0.4, 0.95}, {-1, 0.75}}};
    constexpr double kShare = 1.0 / kThrows.size();
    constexpr double kDuration = 1100 * kThrows.size();

    std::vector<CurveKey> x;
    std::vector<CurveKey> y;
    std::vector<CurveKey> alpha;
    double start = 0;
    for (const Throw& toss : kThrows) {
        const double end = start + kShare;
        x.insert(x.end(), {{start, 0}, {end, toss.sideways}});
        y.insert(y.end(), {{start, 0, kSlowingDown}, {start + kShare / 2, toss.height, kSpeedingUp}});
        alpha.insert(alpha.end(), {{start, 0, {EaseFamily::Quint, EaseForm::In}}, {end, 1}});
        start = end;
    }
    y.push_back({1, 0});
    return {{keyed(Channel::X, 90, kDuration, x), keyed(Channel::Y, -160, kDuration, y),
             keyed(Channel::Alpha, kFadeAway, kDuration, alpha)}};
}

} // namespace

const std::vector<MotionPreset>& motionPresets()
{
    static const std::vector<MotionPreset> presets{
        {"sway", Text::tr("Sway"), Text::tr("Leans in the wind with its foot in place."),
         Motion{{swing(Channel::Bend, 0.1, 1400)}}},
        {"bob", Text::tr("Bob"), Text::tr("Floats up and down."), Motion{{swing(Channel::Y, 6, 900)}}},
        {"drift", Text::tr("Drift"), Text::tr("Wanders slowly about its place."),
         Motion{{swing(Channel::X, 36, 5200), swing(Channel::Y, 10, 3100)}}},
        {"pulse", Text::tr("Pulse"), Text::tr("Swells and shrinks."),
         Motion{{swing(Channel::ScaleX, 0.08, 600), swing(Channel::ScaleY, 0.08, 600)}}},
        {"flicker", Text::tr("Flicker"), Text::tr("Dims unevenly, like a flame."), flicker()},
        {"spin", Text::tr("Spin"), Text::tr("Turns steadily about its origin."), spin()},
        {"rain", Text::tr("Rain"), Text::tr("Falls fast at a slant."),
         Motion{
             {travel(Channel::X, 24, -24, 520), travel(Channel::Y, -180, 180, 520), fade(520, 0.12, 0.88)}}},
        {"snow", Text::tr("Snow"), Text::tr("Sinks slowly, swinging from side to side."),
         Motion{{swing(Channel::X, 14, 1700), travel(Channel::Y, -140, 140, 6800), fade(6800, 0.12, 0.85)}}},
        {"smoke", Text::tr("Smoke"), Text::tr("Rises, spreads and fades."), smoke()},
        {"fountain", Text::tr("Fountain"), Text::tr("Leaps up and falls away to either side."), fountain()},
    };
    return presets;
}

const MotionPreset* findMotionPreset(std::string_view name)
{
    for (const MotionPreset& preset : motionPresets()) {
        if (name == preset.name)
            return &preset;
    }
    return nullptr;
}

} // namespace diorama
