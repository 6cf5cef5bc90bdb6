#include "core/art/codecs/texel_format.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <array>

// Follows "ETC2 compressed texture image formats" in the Khronos Data Format Specification.

namespace diorama {

namespace {

using Rgb = glm::ivec3;
/// Column by column, as the format counts a block's pixels.
using Tile = std::array<Color, 16>;

constexpr Color kClear{0, 0, 0, 0};
constexpr int kModifiers[8][2] = {{2, 8},   {5, 17},  {9, 29},   {13, 42},
                                  {18, 60}, {24, 80}, {33, 106}, {47, 183}};
constexpr int kDistances[8] = {3, 6, 11, 16, 23, 32, 41, 64};
/// The steps down; each step up is one less.
constexpr int kAlphaSteps[16][4] = {{3, 6, 9, 15}, {3, 7, 10, 13}, {2, 5, 8, 13}, {2, 4, 6, 13},
                                    {3, 6, 8, 12}, {3, 7, 9, 11},  {4, 7, 8, 11}, {3, 5, 8, 11},
                                    {2, 6, 8, 10}, {2, 5, 8, 10},  {2, 4, 8, 10}, {2, 5, 7, 10},
                                    {3, 4, 7, 10}, {1, 2, 3, 10},  {4, 6, 8, 9},  {3, 5, 7, 9}};

class Block {
public:
    explicit Block(const std::uint8_t* bytes)
    {
        for (int index = 0; index < 8; ++index)
            word_ = word_ << 8 | bytes[index];
    }

    /// Both ends included.
    int bits(int high, int low) const { return int(word_ >> low) & ((1 << (high - low + 1)) - 1); }
    int bit(int index) const { return bits(index, index); }
    /// The same field of the first three bytes.
    Rgb channels(int high, int low) const
    {
        return {bits(high, low), bits(high - 8, low - 8), bits(high - 16, low - 16)};
    }
    int selector(int pixel) const { return bit(16 + pixel) << 1 | bit(pixel); }

private:
    std::uint64_t word_ = 0;
};

Rgb widened(Rgb value, Rgb bits)
{
    return value << (8 - bits) | value >> (2 * bits - 8);
}

Color clamped(Rgb value)
{
    value = glm::clamp(value, 0, 255);
    return {std::uint8_t(value.x), std::uint8_t(value.y), std::uint8_t(value.z)};
}

Tile twoHalves(const Block& block, Rgb first, Rgb second, bool holes)
{
    Tile tile;
    for (int pixel = 0; pixel < 16; ++pixel) {
        const bool inSecond = (block.bit(32) ? pixel % 4 : pixel / 4) >= 2;
        const int selector = block.selector(pixel);
        const int step = holes && selector == 0
                             ? 0
                             : kModifiers[inSecond ? block.bits(36, 34) : block.bits(39, 37)][selector & 1];
        tile[pixel] = holes && selector == 2
                          ? kClear
                          : clamped((inSecond ? second : first) + (selector & 2 ? -step : step));
    }
    return tile;
}

Tile fourPaints(const Block& block, const std::array<Rgb, 4>& paints, bool holes)
{
    Tile tile;
    for (int pixel = 0; pixel < 16; ++pixel)
        tile[pixel] = holes && block.selector(pixel) == 2 ? kClear : clamped(paints[block.selector(pixel)]);
    return tile;
}

Tile modeT(const Block& block, bool holes)
{
    const Rgb first =
        17 * Rgb(block.bits(60, 59) << 2 | block.bits(57, 56), block.bits(55, 52), block.bits(51, 48));
    const Rgb second = 17 * Rgb(block.bits(47, 44), block.bits(43, 40), block.bits(39, 36));
    const int distance = kDistances[block.bits(35, 34) << 1 | block.bit(32)];
    return fourPaints(block, {first, second + distance, second, second - distance}, holes);
}

Tile modeH(const Block& block, bool holes)
{
    const Rgb first = 17 * Rgb(block.bits(62, 59), block.bits(58, 56) << 1 | block.bit(52),
                               block.bit(51) << 3 | block.bits(49, 47));
    const Rgb second = 17 * Rgb(block.bits(46, 43), block.bits(42, 39), block.bits(38, 35));
    const auto rank = [](Rgb color) { return color.x << 16 | color.y << 8 | color.z; };
    const int distance =
        kDistances[block.bit(34) << 2 | block.bit(32) << 1 | int(rank(first) >= rank(second))];
    return fourPaints(block, {first + distance, first - distance, second + distance, second - distance},
                      holes);
}

Tile planar(const Block& block)
{
    const Rgb depth(6, 7, 6);
    const Rgb origin = widened({block.bits(62, 57), block.bit(56) << 6 | block.bits(54, 49),
                                block.bit(48) << 5 | block.bits(44, 43) << 3 | block.bits(41, 39)},
                               depth);
    const Rgb across =
        widened({block.bits(38, 34) << 1 | block.bit(32), block.bits(31, 25), block.bits(24, 19)}, depth);
    const Rgb down = widened({block.bits(18, 13), block.bits(12, 6), block.bits(5, 0)}, depth);
    Tile tile;
    for (int pixel = 0; pixel < 16; ++pixel)
        tile[pixel] =
            clamped((pixel / 4 * (across - origin) + pixel % 4 * (down - origin) + 4 * origin + 2) >> 2);
    return tile;
}

Tile colorsOf(const Block& block, bool punchThrough)
{
    if (!punchThrough && !block.bit(33))
        return twoHalves(block, 17 * block.channels(63, 60), 17 * block.channels(59, 56), false);
    const bool holes = !block.bit(33);
    const Rgb first = block.channels(63, 59);
    const Rgb second = first + (block.channels(58, 56) ^ 4) - 4;
    // ETC2 keeps its new modes in the sums that ETC1 forbade.
    const auto overflows = [](int value) { return value < 0 || value > 31; };
    if (overflows(second.x))
        return modeT(block, holes);
    if (overflows(second.y))
        return modeH(block, holes);
    if (overflows(second.z))
        return planar(block);
    return twoHalves(block, widened(first, Rgb(5)), widened(second, Rgb(5)), holes);
}

void addAlpha(const Block& block, Tile& tile)
{
    for (int pixel = 0; pixel < 16; ++pixel) {
        const int selector = block.bits(47 - 3 * pixel, 45 - 3 * pixel);
        const int step = kAlphaSteps[block.bits(51, 48)][selector & 3];
        tile[pixel].a =
            std::clamp(block.bits(63, 56) + block.bits(55, 52) * (selector & 4 ? step - 1 : -step), 0, 255);
    }
}

} // namespace

void decodeEtc(const std::uint8_t* blocks, Encoding encoding, Picture& picture)
{
    const int alphaBytes = encoding == Encoding::Etc2Rgba ? 8 : 0;
    for (int top = 0; top < picture.height; top += 4) {
        for (int left = 0; left < picture.width; left += 4, blocks += alphaBytes + 8) {
            Tile tile = colorsOf(Block(blocks + alphaBytes), encoding == Encoding::Etc2Punch);
            if (alphaBytes > 0)
                addAlpha(Block(blocks), tile);
            for (int x = 0; x < std::min(4, picture.width - left); ++x) {
                for (int y = 0; y < std::min(4, picture.height - top); ++y)
                    picture.setColor(left + x, top + y, tile[x * 4 + y]);
            }
        }
    }
}

} // namespace diorama
