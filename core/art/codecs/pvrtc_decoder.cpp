#include "core/art/codecs/texel_format.h"

#include <glm/vec4.hpp>

// PVRTC holds two small pictures, one colour of each in a block, and for every pixel a blend between the two
// once both are enlarged. Everything wraps around at the edges.

namespace diorama {

namespace {

constexpr int kBlockHeight = 4;
constexpr int kEighths[4] = {0, 3, 5, 8};

struct PvrtcBlock {
    glm::ivec4 colors[2]; ///< 0 to 255.
    std::uint32_t blends = 0;
    bool otherMode = false;
};

/// `shortBlue` for the first colour, which gives its lowest bit to the mode.
glm::ivec4 colorOf(int word, bool shortBlue)
{
    const auto channel = [&](int shift, int bits) {
        const int value = word >> shift & ((1 << bits) - 1);
        const int five = value << (5 - bits) | value >> (2 * bits - 5);
        return five << 3 | five >> 2;
    };
    if (word & 0x8000)
        return {channel(10, 5), channel(5, 5), channel(shortBlue, 5 - shortBlue), 255};
    return {channel(8, 4), channel(4, 4), channel(shortBlue, 4 - shortBlue), (word >> 12 & 7) * 2 * 17};
}

class PvrtcImage {
public:
    PvrtcImage(const std::uint8_t* bytes, int blockWidth, int width, int height)
        : blockWidth_(blockWidth), columns_(std::max(2, width / blockWidth)),
          rows_(std::max(2, height / kBlockHeight))
    {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                const std::string_view word(
                    reinterpret_cast<const char*>(bytes) + 8 * storedIndex(column, row), 8);
                blocks_.push_back(
                    {{colorOf(int(numberAt(word, 4, 2)), true), colorOf(int(numberAt(word, 6, 2)), false)},
                     std::uint32_t(numberAt(word, 0)),
                     (word[4] & 1) != 0});
            }
        }
    }

    Color color(int x, int y) const
    {
        const PvrtcBlock& block = blockAt(x, y);
        const bool fourBits = blockWidth_ == 4;
        const int selector = fourBits ? block.blends >> 2 * (y % 4 * 4 + x % 4) & 3 : 0;
        const int eighths = !fourBits         ? twoBitBlend(x, y)
                            : block.otherMode ? (selector + 1) / 2 * 4
                                              : kEighths[selector];
        const glm::ivec4 mixed = (enlarged(0, x, y) * (8 - eighths) + enlarged(1, x, y) * eighths) /
                                 (8 * blockWidth_ * kBlockHeight);
        const bool hole = block.otherMode && selector == 2;
        return {std::uint8_t(mixed.x), std::uint8_t(mixed.y), std::uint8_t(mixed.z),
                std::uint8_t(hole ? 0 : mixed.w)};
    }

private:
    /// Blocks lie in Morton order, within squares of the shorter side.
    std::size_t storedIndex(int column, int row) const
    {
        std::size_t index = 0;
        int shift = 0;
        for (; 1 << shift < std::min(columns_, rows_); ++shift)
            index |= std::size_t((row >> shift & 1) | (column >> shift & 1) << 1) << 2 * shift;
        return index | std::size_t((column | row) >> shift) << 2 * shift;
    }

    const PvrtcBlock& blockAt(int x, int y) const
    {
        const int column = (x & (columns_ * blockWidth_ - 1)) / blockWidth_;
        const int row = (y & (rows_ * kBlockHeight - 1)) / kBlockHeight;
        return blocks_[std::size_t(row) * columns_ + column];
    }

    /// Times the pixels in a block.
    glm::ivec4 enlarged(int which, int x, int y) const
    {
        x -= blockWidth_ / 2;
        y -= kBlockHeight / 2;
        const int across = x & (blockWidth_ - 1);
        const int down = y & (kBlockHeight - 1);
        const auto row = [&](int at) {
            return blockAt(x, at).colors[which] * (blockWidth_ - across) +
                   blockAt(x + blockWidth_, at).colors[which] * across;
        };
        return row(y) * (kBlockHeight - down) + row(y + kBlockHeight) * down;
    }

    /// One bit for every pixel, or in the other mode two for every second one. Two of those give up their low
    /// bit to say how the pixels between are filled.
    int storedBlend(int x, int y) const
    {
        const PvrtcBlock& block = blockAt(x, y);
        const int pixel = (y & 3) * 8 + (x & 7);
        if (!block.otherMode)
            return int(block.blends >> pixel & 1) * 8;
        const int shift = pixel & ~1;
        const int selector = int(block.blends >> shift & 3);
        return shift == 0 || (shift == 20 && (block.blends & 1)) ? selector / 2 * 8 : kEighths[selector];
    }

    int twoBitBlend(int x, int y) const
    {
        const PvrtcBlock& block = blockAt(x, y);
        if (!block.otherMode || (x + y) % 2 == 0)
            return storedBlend(x, y);
        const int beside = storedBlend(x - 1, y) + storedBlend(x + 1, y);
        const int upright = storedBlend(x, y - 1) + storedBlend(x, y + 1);
        if (!(block.blends & 1))
            return (beside + upright + 2) / 4;
        return ((block.blends >> 20 & 1 ? upright : beside) + 1) / 2;
    }

    int blockWidth_;
    int columns_;
    int rows_;
    std::vector<PvrtcBlock> blocks_;
};

} // namespace

void decodePvrtc(const std::uint8_t* blocks, int blockWidth, Picture& picture)
{
    const PvrtcImage image(blocks, blockWidth, picture.width, picture.height);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x)
            picture.setColor(x, y, image.color(x, y));
    }
}

} // namespace diorama
