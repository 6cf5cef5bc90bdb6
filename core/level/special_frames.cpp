#include "core/level/special_frames.h"

#include "core/level/layout.h"
#include "core/level/pose.h"

#include <cmath>

namespace diorama {
namespace {

Texel alongAxis(const std::array<Point, 4>& points, int axis)
{
    return {points[0][axis], points[1][axis], points[2][axis], points[3][axis]};
}

std::uint32_t scrollingCode(int axis)
{
    return layout::kLinear | axis << 6 | layout::kLoop | (axis == 1 ? layout::kLastTrack : 0);
}

/// Carries the copies along by one period, again and again.
Texel scrollingTrack(const Tiling& tiling, int axis)
{
    constexpr double kLongest = 2e9;
    const double speed = tiling.speed[axis] / 1000;
    const double duration =
        speed == 0 ? 1 : std::clamp(tiling.period[axis] / std::abs(speed), 1e-3, kLongest);
    return {speed * duration, duration, std::fmod(tiling.startTime, duration), packBits(scrollingCode(axis))};
}

} // namespace

void makePatch(std::vector<Texel>& frame, const Patch& patch)
{
    frame[3].z = layout::kPatchFrame;
    frame[3].w = static_cast<float>(patch.softness);
    frame.insert(frame.end(),
                 {alongAxis(patch.corners, 0), alongAxis(patch.corners, 1), alongAxis(patch.outwards, 0),
                  alongAxis(patch.outwards, 1),
                  Texel(patch.coverage[0], patch.coverage[1], patch.coverage[2], patch.coverage[3])});
}

void makeTiled(std::vector<Texel>& frame, const Tiling& tiling)
{
    frame[3].z = layout::kTiledFrame;
    frame.insert(frame.end(),
                 {Texel(tiling.period, tiling.start), scrollingTrack(tiling, 0), scrollingTrack(tiling, 1)});
}

void makeStandIn(std::vector<Texel>& frame)
{
    frame[3].z = static_cast<float>(FrameKind::StandIn);
}

bool isWholeFrame(const Table& table, Address frame)
{
    const float kind = table[frame + 3].z;
    if (kind == layout::kPatchFrame)
        return frame + 9 <= table.size();
    if (kind == layout::kTiledFrame)
        return frame + 7 <= table.size() && unpackBits(table[frame + 5].w) == scrollingCode(0) &&
               unpackBits(table[frame + 6].w) == scrollingCode(1);
    return kind == 0 || kind == static_cast<float>(FrameKind::StandIn);
}

bool solidCornersOf(const Table& table, Address patch, std::array<Point, 4>& corners)
{
    for (int corner = 0; corner < 4; ++corner)
        corners[corner] = {table[patch + 4][corner], table[patch + 5][corner]};
    return table[patch + 8] == Texel(1);
}

Tiling tilingAt(const Table& table, Address frame, double time)
{
    const Texel& grid = table[frame + 4];
    const auto moved = motionAt(table, frame + 5, time);
    return {{grid.x, grid.y}, {grid.z + moved[0], grid.w + moved[1]}};
}

} // namespace diorama
