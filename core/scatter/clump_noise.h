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

    /// Remembers the cells that it last read, since the next point is usually in them too.
    class Reader {
    public:
        explicit Reader(const ClumpNoise& noise) : noise_(noise), coarse_{noise.key_}, fine_{~noise.key_} {}

        /// What is left of the cover at `p`, 0 to 1.
        double at(Point p)
        {
            const double value =
                0.7 * coarse_.at(p * noise_.frequency_) + 0.3 * fine_.at(p * (noise_.frequency_ * 2.3));
            const double clump = smoothShare(clampShare((value - noise_.threshold_) * kSharpness + 0.5));
            return 1 - noise_.strength_ * (noise_.swapped_ ? clump : 1 - clump);
        }

    private:
        struct Octave {
            std::uint64_t key = 0;
            Point cell{kInfinity};
            std::array<double, 4> corners{};

            double at(Point p)
            {
                if (!(p.x >= cell.x && p.x < cell.x + 1 && p.y >= cell.y && p.y < cell.y + 1))
                    enter(floorToInt(p.x), floorToInt(p.y));
                const double across = smoothShare(p.x - cell.x);
                return blend(blend(corners[0], corners[1], across), blend(corners[2], corners[3], across),
                             smoothShare(p.y - cell.y));
            }

            void enter(std::int64_t x, std::int64_t y)
            {
                cell = Point(x, y);
                for (int i = 0; i < 4; ++i)
                    corners[i] = unitOf(scramble(key ^ ((static_cast<std::uint64_t>(x + i % 2) << 32) +
                                                        static_cast<std::uint64_t>(y + i / 2))));
            }
        };

        const ClumpNoise& noise_;
        Octave coarse_;
        Octave fine_;
    };

    bool operator==(const ClumpNoise&) const = default;

private:
    /// A clearing becomes a clump over one part in this many of the noise's range.
    static constexpr double kSharpness = 6.25;

    std::uint64_t key_ = 0;
    double strength_ = 0;
    double frequency_ = 0;
    double threshold_ = 0;
    bool swapped_ = false;
};

} // namespace diorama
