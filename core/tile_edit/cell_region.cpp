#include "core/tile_edit/cell_region.h"

namespace diorama {
namespace {

constexpr int kLast = kChunkSide - 1;

template <class Test>
bool holdsAllAround(Test test)
{
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (!test(Cell(x, y)))
                return false;
        }
    }
    return true;
}

} // namespace

std::size_t CellRegion::size() const
{
    std::size_t count = 0;
    for (const auto& [key, rows] : chunks_) {
        for (const std::uint32_t bits : rows)
            count += std::popcount(bits);
    }
    return count;
}

CellBox CellRegion::bounds() const
{
    CellBox box;
    forEachRun([&](Cell first, int length) { box.add(CellBox{first, first + Cell(length - 1, 0)}); });
    return box;
}

bool CellRegion::contains(Cell cell) const
{
    const auto found = chunks_.find(keyOf(chunkOf(cell)));
    return found != chunks_.end() && (found->second[cell.y & kLast] >> (cell.x & kLast) & 1) != 0;
}

bool CellRegion::add(Cell cell)
{
    std::uint32_t& bits = chunks_[keyOf(chunkOf(cell))][cell.y & kLast];
    const std::uint32_t before = bits;
    bits |= 1U << (cell.x & kLast);
    return bits != before;
}

void CellRegion::add(const CellBox& box)
{
    if (box.empty())
        return;
    for (int y = chunkOf(box.min).y; y <= chunkOf(box.max).y; ++y) {
        for (int x = chunkOf(box.min).x; x <= chunkOf(box.max).x; ++x) {
            const CellBox part = box.intersected(cellsOfChunk({x, y}));
            const std::uint32_t bits = ~0U >> (kChunkSide - part.size().x) << (part.min.x & kLast);
            Rows& rows = chunks_[keyOf({x, y})];
            for (int row = part.min.y; row <= part.max.y; ++row)
                rows[row & kLast] |= bits;
        }
    }
}

void CellRegion::add(const CellRegion& other)
{
    for (const auto& [key, theirs] : other.chunks_) {
        Rows& rows = chunks_[key];
        for (int y = 0; y < kChunkSide; ++y)
            rows[y] |= theirs[y];
    }
}

void CellRegion::remove(const CellRegion& other)
{
    for (auto chunk = chunks_.begin(); chunk != chunks_.end();) {
        if (const auto theirs = other.chunks_.find(chunk->first); theirs != other.chunks_.end()) {
            for (int y = 0; y < kChunkSide; ++y)
                chunk->second[y] &= ~theirs->second[y];
        }
        chunk = chunk->second == Rows{} ? chunks_.erase(chunk) : std::next(chunk);
    }
}

CellRegion CellRegion::intersected(const CellRegion& other) const
{
    CellRegion outside = *this;
    outside.remove(other);
    CellRegion both = *this;
    both.remove(outside);
    return both;
}

bool CellRegion::isFull(Cell chunk) const
{
    const auto found = chunks_.find(keyOf(chunk));
    return found != chunks_.end() &&
           std::ranges::all_of(found->second, [](std::uint32_t bits) { return bits == ~0U; });
}

void CellRegion::forEachBorderCell(const Lattice& lattice, const std::function<void(Cell)>& visit) const
{
    auto visitRun = [&](Cell first, int length) {
        for (Cell cell = first; cell.x < first.x + length; ++cell.x) {
            const Cell spot = lattice.spotOf(cell);
            if (!holdsAllAround([&](Cell step) { return contains(lattice.cellOf(spot + step)); }))
                visit(cell);
        }
    };
    for (const auto& [key, rows] : chunks_) {
        const Cell chunk = cellOfKey(key);
        if (!holdsAllAround([&](Cell step) { return isFull(chunk + step); }))
            forEachRunIn(chunk, rows, visitRun);
    }
}

} // namespace diorama
