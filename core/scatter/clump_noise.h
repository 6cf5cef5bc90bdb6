#pragma once

#include "core/scatter/random.h"
#include "core/scene/scatter.h"

namespace diorama {

/// Thins a scatter into clumps and clearings with two octaves of value noise.
class ClumpNoise {
public:
    ClumpNoise() = default;
    explicit ClumpNoise(const Scatter& rule)
    {
        if (rule.clumping <= 0)
            return;
        key_ = streamKey(rule.clumpSeed.value_or(rule.seed), Stream::Clumps);
        strength_ = rule.clumping;
        frequency_ = 1 / rule.clumpSize;
        swapped_ = rule.clumpsSwapped;
        // The noise crowds about one half, so an even spread of shares needs thresholds that do too.
        const double off = 2 * rule.clearings - 1;
        const double cube = off * off * off;
        threshold_ = 0.5 + 0.25 * off + 0.3 * cube * cube * cube;
    }

    bool active() const { return strength_ > 0; }

    /// What is left of the cover at `p`, 0 to 1.
    double at(Point p) const
    {
        const double noise = 0.7 * octave(p * frequency_, key_) + 0.3 * octave(p * (frequency_ * 2.3), ~key_);
        const double clump = smoothShare(clampShare((noise - threshold_) / kEdge + 0.5));
        return 1 - strength_ * (swapped_ ? clump : 1 - clump);
    }

    bool operator==(const ClumpNoise&) const = default;

private:
    /// The span of noise over which a clearing becomes a clump.
    static constexpr double kEdge = 0.16;

    static double octave(Point p, std::uint64_t key)
    {
        const std::int64_t x = floorToInt(p.x);
        const std::int64_t y = floorToInt(p.y);
        const auto corner = [&](int right, int down) {
            return unitOf(scramble(key ^ ((static_cast<std::uint64_t>(x + right) << 32) +
                                          static_cast<std::uint64_t>(y + down))));
        };
        const double across = smoothShare(p.x - static_cast<double>(x));
        return blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across),
                     smoothShare(p.y - static_cast<double>(y)));
    }

    std::uint64_t key_ = 0;
    double strength_ = 0;
    double frequency_ = 0;
    double threshold_ = 0;
    bool swapped_ = false;
};

} // namespace diorama
