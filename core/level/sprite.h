#pragma once

#include "core/level/basics.h"
#include "core/level/table.h"

#include <array>
#include <optional>

namespace diorama {

/// A sprite as the GPU reads it. shaders/layout.glsl describes each word.
struct Record {
    float x = 0;
    float y = 0;
    float cell = packBits(0);
    float style = packBits(0);
    float rotation = 0;
    float scale = 0;
    float scroll = 0;
    float tint = packBits(0);
    float pace = packBits(0);
    float strength = 0;
};
static_assert(sizeof(Record) == 40);

/// A sprite unpacked. The first group of fields goes into its record and costs nothing to vary; the second
/// goes into a style, which equal sprites share.
struct SpriteState {
    Point position{0};  ///< In the world, at rest.
    Point scroll{1};    ///< Y is in the style when it differs from X.
    glm::vec2 scale{1}; ///< Its proportions and signs are in the style.
    float rotation = 0;
    float alpha = 1; ///< Kept in thousandths.
    Color tint;
    std::int64_t start =
        0; ///< Milliseconds added to each track's delay; multiples of 65,536 go into the style.
    std::uint16_t stretch = 0; ///< Milliseconds added to each track's duration, to `kMaxStretch`.
    float strength = 1;        ///< Multiplies each track's amplitude and offset.

    Address picture = 0; ///< A frame, or a clip track.
    bool playsClip = false;
    TintMode tintMode = TintMode::Multiply;
    std::optional<float> originX; ///< Unset follows the frame's pivot.
    std::optional<float> originY;
    float tintBlend = 1;
    float bend = 0;
    Address motion = 0;
    Address corners = 0; ///< Their tints multiply `tint`.
    Address group = 0;
    glm::vec2 positionInGroup{0}; ///< Needed only under a group whose rotation or scale is animated.

    static constexpr int kMaxStretch = 16383;
};

struct StyleBlock {
    std::array<Texel, 4> texels;
    std::size_t size = 3; ///< Four in a group.
    std::span<const Texel> used() const { return {texels.data(), size}; }
};

StyleBlock packStyle(const SpriteState& sprite);
/// `style` holds `packStyle(sprite)`.
Record packRecord(const SpriteState& sprite, Address style);
SpriteState unpackSprite(const Table& table, const Record& record);

Address styleOf(const Record& record);

/// Where a sprite rests and how it follows the camera, as the GPU has it.
struct Footing {
    Point position;
    Point scroll;
};
Footing footingOf(const Table& table, const Record& record);

/// 0xBBGGRR.
inline std::uint32_t packColor(Color color)
{
    return color.r | color.g << 8 | color.b << 16;
}

inline Color unpackColor(std::uint32_t bits)
{
    return {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
            static_cast<std::uint8_t>(bits >> 16)};
}

} // namespace diorama
