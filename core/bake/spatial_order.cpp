#include "core/bake/spatial_order.h"

#include <cmath>

namespace diorama {
namespace {

/// Coarse, so that a crowd on one screen keeps long runs of its draw order and is read from memory in order.
constexpr double kCellSize = 256;
constexpr double kFar = 1024;

/// A half octave of scroll factors, in seven bits, and the factor that it starts at.
std::pair<std::uint64_t, double> depthOf(double scroll)
{
    const auto size = static_cast<float>(std::min(std::abs(scroll), 1000.0));
    if (size < 1.0F / 4096)
        return {0, 0};
    const std::uint32_t halfOctave = std::bit_cast<std::uint32_t>(size) >> 22;
    const std::uint32_t first = std::bit_cast<std::uint32_t>(1.0F / 4096) >> 22;
    return {halfOctave - first + 1 + (scroll < 0 ? 64 : 0), std::bit_cast<float>(halfOctave << 22)};
}

/// Puts a zero after each of 24 bits.
std::uint64_t spread(std::uint64_t bits)
{
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFFU;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FFU;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FU;
    bits = (bits | bits << 2) & 0x3333333333333333U;
    return (bits | bits << 1) & 0x5555555555555555U;
}

} // namespace

std::uint64_t spatialOrder(const Footing& footing)
{
    std::uint64_t order = 0;
    for (int axis = 0; axis < 2; ++axis) {
        const auto [depth, scroll] = depthOf(footing.scroll[axis]);
        const double place = footing.position[axis] * (depth == 0 ? 1 : scroll / footing.scroll[axis]);
        const auto cell =
            static_cast<std::uint64_t>(std::clamp(place / kCellSize + 0x800000, 0.0, double{0xFFFFFF}));
        order |= depth << (48 + 7 * axis) | spread(cell) << axis;
    }
    return order;
}

bool farApart(const Footing& a, const Footing& b)
{
    for (int axis = 0; axis < 2; ++axis) {
        const double scroll = b.scroll[axis] == 0 ? 1 : a.scroll[axis] / b.scroll[axis];
        if (std::abs(a.position[axis] - b.position[axis] * scroll) > kFar ||
            std::abs(a.scroll[axis] - b.scroll[axis]) > 0.25)
            return true;
    }
    return false;
}

} // namespace diorama
