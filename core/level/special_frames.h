#pragma once

// Frames that are more than a picture on a box. shaders/layout.glsl has their layout.

#include "core/level/basics.h"
#include "core/level/table.h"

#include <array>

namespace diorama {

enum class FrameKind : std::uint8_t {
    Picture,
    Patch,
    Tiled,
    StandIn ///< Draws nothing. It holds the place of an object that is made of pieces, or of none.
};

inline FrameKind kindOfFrame(const Table& table, Address frame)
{
    return static_cast<FrameKind>(static_cast<int>(table[frame + 3].z));
}

/// Four corners anywhere in the frame, in one colour. Its triangles meet from corner 0 to corner 3.
struct Patch {
    std::array<Point, 4> corners{};
    /// To soften an edge at any zoom, each corner moves by this many half pixels of the screen,
    std::array<Point, 4> outwards{};
    std::array<float, 4> coverage{1, 1, 1, 1};
    double softness = 0; ///< but a half pixel counts as no more than this much of the frame.
};

/// A tiled frame's quad reaches this far along an axis that has no end.
inline constexpr double kEndless = 1e9;

/// How copies of a frame's picture fill its quad.
struct Tiling {
    Point period{0}; ///< The size of a copy. Zero stretches one copy across the quad.
    Point start{0};  ///< Where in the frame some copy begins, at `startTime`.
    Point speed{0};  ///< Pixels a second.
    double startTime = 0;
};

/// Each turns the block of a plain frame into one of its kind.
void makePatch(std::vector<Texel>& frame, const Patch& patch);
void makeTiled(std::vector<Texel>& frame, const Tiling& tiling);
void makeStandIn(std::vector<Texel>& frame);

/// For a frame from a file, whose first four texels lie in the table.
bool isWholeFrame(const Table& table, Address frame);
/// False for the soft edge of a shape.
bool solidCornersOf(const Table& table, Address patch, std::array<Point, 4>& corners);
/// With `start` as it is at `time`, and no speed.
Tiling tilingAt(const Table& table, Address frame, double time);

} // namespace diorama
