#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace diorama::phaser {

/// Where things are in a member. resources/templates/phaser/diorama/words.js has the same numbers.
enum Word : std::uint8_t {
    // These are the words of a member of a SpriteGPULayer. Each of the first eight takes four: base,
    // amplitude, duration, and ease with delay.
    kX = 0,
    kY = 4,
    kRotation = 8,
    kScaleX = 12,
    kScaleY = 16,
    kAlpha = 20,
    kCell = 24,  ///< Which of its page's cells it shows.
    kBlend = 28, ///< The tint blend, or the bend of a member that has `kBentMode`.
    kTints = 32, ///< 0xAARRGGBB for bottom left, top left, bottom right and top right.
    kOriginX = 36,
    kOriginY,
    kMode,
    kCreationTime,
    kScrollX,
    kScrollY,
    // The rest are for the runtime.
    kScript, ///< An address in the scripts, or zero.
    kHidden,
    kReachX, ///< A `Reach`'s two sides, the nearer in the low half.
    kReachY,
    kDepth,
    kWordCount
};

/// Added to the tint mode of a member that bends, together with (tint blend + 1) / 4.
inline constexpr int kBentMode = 16;

/// A sprite as the Phaser runtime reads it.
struct Member {
    std::array<std::uint32_t, kWordCount> words{};
    int page = 0;
    bool gameObject = false;

    float number(int word) const { return std::bit_cast<float>(words[word]); }
    void setNumber(int word, double value)
    {
        words[word] = std::bit_cast<std::uint32_t>(static_cast<float>(value));
    }
};

} // namespace diorama::phaser
