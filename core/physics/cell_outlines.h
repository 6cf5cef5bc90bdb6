#pragma once

#include "core/level/tile_grid.h"
#include "core/physics/polygons.h"

#include <array>
#include <map>

namespace diorama {

/// Which cells of an endless grid are solid.
class CellSet {
public:
    CellSet() = default;
    CellSet(const CellSet&) = delete;
    CellSet& operator=(const CellSet&) = delete;

    void add(Cell cell);
    bool contains(Cell cell) const;

    /// The borders between solid and empty, with no edge between two solid cells and no point in the middle
    /// of a straight stretch. Those of holes go anticlockwise.
    std::vector<Ring> outlines(const TileGrid& grid) const;
    /// Convex pieces that cover it: large ones, unless the grid staggers.
    std::vector<Ring> pieces(const TileGrid& grid) const;

private:
    static_assert(kChunkSide == 32);
    using Rows = std::array<std::uint32_t, kChunkSide>;

    template <class Visit>
    void forEach(Visit visit) const;

    /// By row, and then column.
    std::map<std::pair<int, int>, Rows> chunks_;
    std::pair<int, int> lastChunk_;
    Rows* lastRows_ = nullptr;
};

} // namespace diorama
