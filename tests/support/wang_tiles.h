#pragma once

#include "core/tile_edit/terrain_table.h"

namespace diorama::test {

/// Adds a tile for each way of giving the set's marks one of two terrains, of which one may be none. Tile ids
/// go on from the last.
inline void addTransitions(TerrainSet& set, TerrainId first, TerrainId second)
{
    set.terrains.resize(std::max<std::size_t>({set.terrains.size(), first, second}));
    const int places = set.kind == TerrainKind::Mixed ? 8 : 4;
    for (int bits = 0; bits < 1 << places; ++bits) {
        TerrainMarks marks{};
        for (int mark = 0, place = 0; mark < kMarkCount; ++mark) {
            if (usesMark(set.kind, mark))
                marks[mark] = (bits >> place++ & 1) != 0 ? first : second;
        }
        const bool known =
            std::ranges::any_of(set.marks, [&](const auto& entry) { return entry.second == marks; });
        if (marks != TerrainMarks{} && !known)
            set.marks[static_cast<TileId>(set.marks.size())] = marks;
    }
}

} // namespace diorama::test
