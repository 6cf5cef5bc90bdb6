#pragma once

// Everything in core/scatter must give the same bits on every machine. So chance comes from these hashes, and
// the only floating-point operations used are those that IEEE 754 rounds exactly: + - * / sqrt floor.

#include <algorithm>
#include <cstdint>

namespace diorama {

/// The SplitMix64 finaliser.
constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// Each use of a seed has its own stream, so that changing one range leaves the others' values alone.
enum class Stream : std::uint8_t { Rank, Place, Clumps, Item, Look, Motion, Brush };

constexpr std::uint64_t streamKey(std::uint32_t seed, Stream stream)
{
    return scramble((std::uint64_t{seed} << 8 | static_cast<std::uint64_t>(stream)) + 0x9e3779b97f4a7c15);
}

/// From 0 up to 1.
constexpr double unitOf(std::uint64_t bits)
{
    return static_cast<double>(static_cast<std::int64_t>(bits >> 11)) * 0x1p-53;
}

constexpr double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

constexpr double clampShare(double share)
{
    return std::min(std::max(share, 0.0), 1.0);
}

constexpr double smoothShare(double share)
{
    return share * share * (3 - 2 * share);
}

/// Quicker than `std::floor` where the processor has no instruction for that.
constexpr std::int64_t floorToInt(double number)
{
    const auto whole = static_cast<std::int64_t>(number);
    return whole - (number < static_cast<double>(whole) ? 1 : 0);
}

} // namespace diorama
