#pragma once

// Reads and writes the blocks of a level's table that games need too. shaders/layout.glsl has the layout.

#include "core/level/page.h"
#include "core/level/table.h"

#include <array>
#include <memory>

namespace diorama {

inline int easeCode(Ease ease)
{
    return static_cast<int>(ease.family) | static_cast<int>(ease.form) << 4;
}

/// `shape.page` indexes the level's pages; `pageSize` is that page's.
std::vector<Texel> packFrame(const FrameShape& shape, Point pageSize);
FrameShape unpackFrame(const Table& table, Address frame, std::span<const std::shared_ptr<const Page>> pages);

inline int pageOfFrame(const Table& table, Address frame)
{
    return static_cast<int>(table[frame + 3].x);
}

/// `durations` is empty for even timing.
std::vector<Texel> packClip(const Table& table, std::span<const Address> frames,
                            std::span<const double> durations);

inline Address clipOfTrack(const Table& table, Address clipTrack)
{
    return unpackBits(table[clipTrack + 2].x);
}

inline std::size_t clipLength(const Table& table, Address clip)
{
    return static_cast<std::size_t>(table[clip + 3].x);
}

inline Address clipFrameAt(const Table& table, Address clip, std::size_t index)
{
    return unpackBits(table[clip + 4 + static_cast<Address>(index)].x);
}

/// Calls `visit(frame)` for each frame that a style's picture can show.
template <class Visit>
void forEachFrame(const Table& table, Address picture, bool playsClip, Visit visit)
{
    if (!playsClip)
        return visit(picture);
    const Address clip = clipOfTrack(table, picture);
    for (std::size_t index = 0; index < clipLength(table, clip); ++index)
        visit(clipFrameAt(table, clip, index));
}

} // namespace diorama
