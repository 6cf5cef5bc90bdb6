#include "core/physics/cell_outlines.h"

#include <bit>
#include <cmath>

namespace diorama {
namespace {

constexpr int kInChunk = kChunkSide - 1;

/// One side of a cell, from the cell's middle.
struct Side {
    Cell neighbour;
    Point from;
    Point to;
};

/// A grid repeats every two cells each way.
std::size_t parityOf(Cell cell)
{
    return (cell.x & 1) + 2 * (cell.y & 1);
}

std::array<std::vector<Side>, 4> sidesOf(const TileGrid& grid)
{
    std::array<std::vector<Side>, 4> sides;
    for (const Cell cell : {Cell(0, 0), Cell(1, 0), Cell(0, 1), Cell(1, 1)}) {
        Ring corners = grid.outlineOf(cell);
        if (signedAreaOf(corners) < 0)
            std::ranges::reverse(corners);
        const Point center = grid.centerOf(cell);
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Point from = corners[index] - center;
            const Point to = corners[(index + 1) % corners.size()] - center;
            sides[parityOf(cell)].push_back({grid.cellAt(center + (from + to) * 0.55) - cell, from, to});
        }
    }
    return sides;
}

struct Edge {
    Point from;
    Point to;
    bool used = false;
};

/// Corners lie on half pixels, so they compare exactly.
std::pair<double, double> placeOf(Point point)
{
    return {point.y, point.x};
}

/// Where two cells touch only at a corner it takes the right turn, which keeps their rings apart.
std::vector<Ring> linked(std::vector<Edge> edges)
{
    const auto start = [](const Edge& edge) { return placeOf(edge.from); };
    std::ranges::sort(edges, {}, start);
    std::vector<Ring> rings;
    for (Edge& first : edges) {
        Ring ring;
        for (Edge* edge = &first; edge && !edge->used;) {
            edge->used = true;
            ring.push_back(edge->from);
            const Point along = edge->to - edge->from;
            const auto from = std::ranges::lower_bound(edges, placeOf(edge->to), {}, start);
            const std::span<Edge> onward(from, std::find_if(from, edges.end(), [&](const Edge& other) {
                                             return other.from != edge->to;
                                         }));
            const auto next = std::ranges::max_element(onward, {}, [&](const Edge& other) {
                return along.x * (other.to.y - other.from.y) - along.y * (other.to.x - other.from.x);
            });
            edge = next == onward.end() ? nullptr : &*next;
        }
        if (!ring.empty())
            rings.push_back(tidied(ring, true, 0));
    }
    return rings;
}

} // namespace

void CellSet::add(Cell cell)
{
    if (const std::pair chunk(chunkOf(cell).y, chunkOf(cell).x); !lastRows_ || chunk != lastChunk_) {
        lastChunk_ = chunk;
        lastRows_ = &chunks_[chunk];
    }
    (*lastRows_)[cell.y & kInChunk] |= 1U << (cell.x & kInChunk);
}

bool CellSet::contains(Cell cell) const
{
    const auto chunk = chunks_.find({chunkOf(cell).y, chunkOf(cell).x});
    return chunk != chunks_.end() && (chunk->second[cell.y & kInChunk] >> (cell.x & kInChunk) & 1) != 0;
}

/// Calls `visit(cell, contains)`, with a `contains` that is quick near that cell.
template <class Visit>
void CellSet::forEach(Visit visit) const
{
    static constexpr Rows kEmpty{};
    for (const auto& entry : chunks_) {
        const Cell chunk(entry.first.second, entry.first.first);
        std::array<const Rows*, 9> around{};
        for (int index = 0; index < 9; ++index) {
            const auto found = chunks_.find({chunk.y + index / 3 - 1, chunk.x + index % 3 - 1});
            around[index] = found == chunks_.end() ? &kEmpty : &found->second;
        }
        const auto holds = [&](Cell cell) {
            const Cell beside = chunkOf(cell) - chunk + 1;
            return ((*around[beside.y * 3 + beside.x])[cell.y & kInChunk] >> (cell.x & kInChunk) & 1) != 0;
        };
        for (int row = 0; row < kChunkSide; ++row) {
            for (std::uint32_t bits = entry.second[row]; bits != 0; bits &= bits - 1)
                visit(chunk * kChunkSide + Cell(std::countr_zero(bits), row), holds);
        }
    }
}

std::vector<Ring> CellSet::outlines(const TileGrid& grid) const
{
    const std::array<std::vector<Side>, 4> sides = sidesOf(grid);
    std::vector<Edge> edges;
    forEach([&](Cell cell, const auto& holds) {
        for (const Side& side : sides[parityOf(cell)]) {
            if (!holds(cell + side.neighbour))
                edges.push_back({grid.centerOf(cell) + side.from, grid.centerOf(cell) + side.to});
        }
    });
    return linked(std::move(edges));
}

std::vector<Ring> CellSet::pieces(const TileGrid& grid) const
{
    std::vector<Ring> rings;
    CellSet covered;
    forEach([&](Cell cell, const auto&) {
        if (grid.staggers())
            return rings.push_back(grid.outlineOf(cell));
        const auto isFree = [&](Cell other) { return contains(other) && !covered.contains(other); };
        if (!isFree(cell))
            return;
        Cell last = cell;
        while (isFree({last.x + 1, cell.y}))
            ++last.x;
        for (bool whole = true; whole;) {
            for (int x = cell.x; x <= last.x; ++x)
                covered.add({x, last.y});
            for (int x = cell.x; x <= last.x && whole; ++x)
                whole = isFree({x, last.y + 1});
            last.y += whole ? 1 : 0;
        }
        rings.push_back({grid.outlineOf(cell)[0], grid.outlineOf({last.x, cell.y})[1],
                         grid.outlineOf(last)[2], grid.outlineOf({cell.x, last.y})[3]});
    });
    return rings;
}

} // namespace diorama
