#pragma once

#include "core/tile_edit/lattice.h"

#include <array>
#include <bit>
#include <functional>
#include <map>

namespace diorama {

/// The most cells that one fill, shape or selection may hold.
inline constexpr std::size_t kMaxRegionCells = std::size_t{4096} * 4096;

/// Any set of cells, at one bit each.
class CellRegion {
public:
    CellRegion() = default;
    explicit CellRegion(const CellBox& box) { add(box); }

    bool empty() const { return chunks_.empty(); }
    std::size_t size() const;
    CellBox bounds() const;
    bool contains(Cell cell) const;

    /// False if it was there already.
    bool add(Cell cell);
    void add(const CellBox& box);
    void add(const CellRegion& other);
    void remove(const CellRegion& other);
    CellRegion intersected(const CellRegion& other) const;

    /// Calls `visit(first, length)` for runs of cells to the right, none longer than a chunk is wide.
    template <class Visit>
    void forEachRun(Visit visit) const
    {
        for (const auto& [key, rows] : chunks_)
            forEachRunIn(cellOfKey(key), rows, visit);
    }

    template <class Visit>
    void forEachCell(Visit visit) const
    {
        forEachRun([&](Cell first, int length) {
            for (int index = 0; index < length; ++index)
                visit(first + Cell(index, 0));
        });
    }

    /// Visits those that touch a cell outside, if only by a corner. Costs the outline, not the area.
    void forEachBorderCell(const Lattice& lattice, const std::function<void(Cell)>& visit) const;

    bool operator==(const CellRegion&) const = default;

private:
    using Rows = std::array<std::uint32_t, kChunkSide>;
    static_assert(kChunkSide == 32);

    template <class Visit>
    static void forEachRunIn(Cell chunk, const Rows& rows, Visit& visit)
    {
        for (int y = 0; y < kChunkSide; ++y) {
            for (std::uint64_t bits = rows[y]; bits != 0;) {
                const int x = std::countr_zero(bits);
                const int length = std::countr_one(bits >> x);
                visit(chunk * kChunkSide + Cell(x, y), length);
                bits = bits >> (x + length) << (x + length);
            }
        }
    }

    bool isFull(Cell chunk) const;

    std::map<std::uint64_t, Rows> chunks_; ///< None is empty.
};

/// As a double, which no box overflows.
inline double areaOf(const CellBox& box)
{
    return static_cast<double>(box.size().x) * box.size().y;
}

inline CellBox boxBetween(Cell a, Cell b)
{
    CellBox box{a, a};
    box.add(b);
    return box;
}

} // namespace diorama
