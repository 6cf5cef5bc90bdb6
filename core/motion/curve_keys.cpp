#include "core/motion/curve_keys.h"

#include "core/bake/motion_encoder.h"
#include "core/level/pose.h"

#include <cmath>

namespace diorama {
namespace {

/// Every turning point of Bounce falls on one of these.
constexpr int kSamples = 2200;
constexpr double kTolerance = 0.005;

double tidy(double number)
{
    return std::round(number * 1e4) / 1e4 + 0.0;
}

/// Finds keys for one cycle, given as evenly spaced values.
class CurveFitter {
public:
    explicit CurveFitter(std::vector<double> values) : values_(std::move(values)) {}

    std::vector<CurveKey> keys()
    {
        int from = 0;
        for (int sample = 1; sample < kSamples; ++sample) {
            const double value = values_[sample];
            const bool turns = (value - values_[from]) * (values_[sample + 1] - value) < 0;
            if (turns && std::abs(value - values_[from]) > kTolerance)
                fit(std::exchange(from, sample), sample);
        }
        fit(from, kSamples);
        keys_.push_back({1, tidy(values_.back())});
        return keys_;
    }

private:
    double errorOf(Ease ease, int from, int to) const
    {
        double error = 0;
        for (int sample = from + 1; sample < to; ++sample) {
            const float share = easeAt(
                ease, static_cast<float>(sample - from) / static_cast<float>(to - from), Animation{}.period);
            error = std::max(error, std::abs(std::lerp(values_[from], values_[to], share) - values_[sample]));
        }
        return error;
    }

    void fit(int from, int to)
    {
        Ease best;
        double least = errorOf(best, from, to);
        for (const Ease ease : allEases()) {
            const double error = ease.family >= EaseFamily::Quad ? errorOf(ease, from, to) : kInfinity;
            if (error < least - 1e-6) {
                best = ease;
                least = error;
            }
        }
        if (least <= kTolerance * 0.8) {
            keys_.push_back({static_cast<double>(from) / kSamples, tidy(values_[from]), best});
            return;
        }
        fit(from, (from + to) / 2);
        fit((from + to) / 2, to);
    }

    std::vector<double> values_;
    std::vector<CurveKey> keys_;
};

std::vector<CurveKey> stairs(int steps)
{
    constexpr Ease kStay{EaseFamily::None};
    if (steps == 0)
        return {{0, 0, kStay}, {0.5, 1, kStay}, {1, 1}};
    // Finer steps than these cannot be told from a slope.
    steps = std::min(steps, 200);
    std::vector<CurveKey> keys;
    for (int step = 0; step <= steps; ++step)
        keys.push_back({static_cast<double>(step) / steps, static_cast<double>(step) / steps, kStay});
    return keys;
}

std::vector<double> cycleOf(Animation animation, double gravity)
{
    animation.hold = true;
    animation.delay = 0;
    animation.duration = std::max(animation.duration, 1.0);
    animation.amplitude = 1;
    const AnimationSampler sampler(animation, 0, gravity);
    std::vector<double> values(kSamples + 1);
    for (int sample = 0; sample <= kSamples; ++sample)
        values[sample] = sampler.at(animation.duration * sample / kSamples);
    return values;
}

} // namespace

void dropUnusedFields(Animation& animation)
{
    const Animation plain;
    const EaseFamily family = animation.ease.family;
    if (family != EaseFamily::Gravity) {
        animation.velocity = plain.velocity;
        animation.gravityFactor = plain.gravityFactor;
    }
    if (family != EaseFamily::Elastic)
        animation.period = plain.period;
    if (family != EaseFamily::Stepped)
        animation.steps = plain.steps;
    if (family != EaseFamily::Curve)
        animation.keys = {};
}

void turnIntoKeys(Animation& animation, double gravity)
{
    const EaseFamily family = animation.ease.family;
    if (family == EaseFamily::Curve)
        return;
    std::vector<double> values = cycleOf(animation, gravity);
    if (family == EaseFamily::Gravity) {
        const double farthest = std::ranges::max(values, {}, [](double value) { return std::abs(value); });
        animation.amplitude = tidy(farthest);
        for (double& value : values)
            value = animation.amplitude == 0 ? 0 : value / animation.amplitude;
    }
    animation.keys = family == EaseFamily::Stepped ? stairs(animation.steps) : CurveFitter(values).keys();
    animation.ease = {EaseFamily::Curve};
    dropUnusedFields(animation);
}

std::size_t addKey(Animation& curve, double time, double value)
{
    std::vector<CurveKey>& keys = curve.keys.edit();
    time = std::clamp(tidy(time), 0.0, 1.0);
    const auto next = std::ranges::upper_bound(keys, time, {}, &CurveKey::time);
    const Ease ease = next == keys.begin() ? Ease{} : std::prev(next)->ease;
    const auto added = keys.insert(next, {time, tidy(value), ease});
    return added - keys.begin();
}

void moveKey(Animation& curve, std::size_t index, double time, double value)
{
    std::vector<CurveKey>& keys = curve.keys.edit();
    const double earliest = index == 0 ? 0 : keys[index - 1].time;
    const double latest = index + 1 == keys.size() ? 1 : keys[index + 1].time;
    CurveKey& key = keys[index];
    if (time != key.time)
        key.time = std::max(earliest, std::min(tidy(time), latest));
    if (value != key.value)
        key.value = std::clamp(tidy(value), -1e6, 1e6);
}

bool canRemoveKey(const Animation& curve)
{
    return curve.keys->size() > 2;
}

void removeKey(Animation& curve, std::size_t index)
{
    if (!canRemoveKey(curve))
        return;
    std::vector<CurveKey>& keys = curve.keys.edit();
    keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace diorama
