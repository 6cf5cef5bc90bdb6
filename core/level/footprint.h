#pragma once

#include "core/level/sprite.h"

namespace diorama {

/// What a shader must be able to do: bits from shaders/layout.glsl, and one bit for each ease family.
struct Features {
    std::uint32_t flags = 0;
    std::uint32_t eases = 0;

    Features& operator|=(Features other)
    {
        flags |= other.flags;
        eases |= other.eases;
        return *this;
    }
    auto operator<=>(const Features&) const = default;
};

/// The box around a sprite's resting position that holds it through its whole animation, in whole pixels.
/// A side at `kUnbounded` has no limit.
struct Reach {
    static constexpr std::int16_t kUnbounded = 32767;
    std::int16_t left = 0; ///< All four are distances outwards.
    std::int16_t top = 0;
    std::int16_t right = 0;
    std::int16_t bottom = 0;
};

/// How the reach of a sprite that does not loop moves: by `offset + velocity * time`.
struct Drift {
    glm::vec2 velocity{0}; ///< Pixels a millisecond.
    glm::vec2 offset{0};
    bool operator==(const Drift&) const = default;
};

struct Footprint {
    Reach reach;
    Drift drift;
    Features features;
};

Footprint footprintOf(const Table& table, const SpriteState& sprite);

/// Sprites draw in ascending order of this.
using DrawKey = std::uint64_t;

/// `order` is an object's place in its layer, under 2^31; `within` orders the sprites of one scatter.
inline DrawKey orderedKey(std::uint32_t order, std::uint32_t within = 0)
{
    return static_cast<DrawKey>(order) << 32 | within;
}

/// For a layer sorted by y: the foot in sixteenths of a pixel, then `tie`. Objects use `kObjectTie | order`.
DrawKey footKey(const Table& table, const SpriteState& sprite, std::uint32_t tie);
inline constexpr std::uint32_t kObjectTie = 1U << 31;

} // namespace diorama
