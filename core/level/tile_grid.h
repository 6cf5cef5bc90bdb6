#pragma once

// Where the cells of a tile layer lie. resources/runtime/tile_grid.lua does the same.

#include "core/level/basics.h"

#include <glm/mat2x2.hpp>

#include <vector>

namespace diorama {

/// A column and a row.
using Cell = glm::ivec2;

/// Cells run from minus this up to, but not including, this.
inline constexpr int kCellLimit = 1 << 24;

inline bool withinCellLimit(Cell cell)
{
    return cell.x >= -kCellLimit && cell.x < kCellLimit && cell.y >= -kCellLimit && cell.y < kCellLimit;
}

/// From `min` to `max`, both included. Empty until something is added.
struct CellBox {
    Cell min{std::numeric_limits<int>::max()};
    Cell max{std::numeric_limits<int>::min()};

    bool empty() const { return min.x > max.x || min.y > max.y; }
    Cell size() const { return empty() ? Cell(0) : max - min + 1; }
    bool contains(Cell cell) const
    {
        return cell.x >= min.x && cell.x <= max.x && cell.y >= min.y && cell.y <= max.y;
    }
    CellBox intersected(const CellBox& box) const
    {
        return {{std::max(min.x, box.min.x), std::max(min.y, box.min.y)},
                {std::min(max.x, box.max.x), std::min(max.y, box.max.y)}};
    }
    void add(Cell cell) { add(CellBox{cell, cell}); }
    void add(const CellBox& box)
    {
        min = {std::min(min.x, box.min.x), std::min(min.y, box.min.y)};
        max = {std::max(max.x, box.max.x), std::max(max.y, box.max.y)};
    }
    bool operator==(const CellBox&) const = default;
};

/// Cells are kept in square chunks, row by row. A chunk is named by its own column and row.
inline constexpr int kChunkShift = 5;
inline constexpr int kChunkSide = 1 << kChunkShift;
inline constexpr std::size_t kChunkCells = std::size_t{kChunkSide} * kChunkSide;

inline Cell chunkOf(Cell cell)
{
    return {cell.x >> kChunkShift, cell.y >> kChunkShift};
}

inline int indexInChunk(Cell cell)
{
    return (cell.y & (kChunkSide - 1)) * kChunkSide + (cell.x & (kChunkSide - 1));
}

inline Cell cellInChunk(Cell chunk, int index)
{
    return chunk * kChunkSide + Cell(index & (kChunkSide - 1), index >> kChunkShift);
}

inline CellBox cellsOfChunk(Cell chunk)
{
    return {chunk * kChunkSide, chunk * kChunkSide + (kChunkSide - 1)};
}

/// How a tile is flipped and turned. On a hexagonal grid the picture is flipped and then turned; on the
/// others the diagonal flip comes first.
using TileFlags = std::uint32_t;
inline constexpr TileFlags kFlipX = 1;
inline constexpr TileFlags kFlipY = 2;
inline constexpr TileFlags kFlipDiagonal = 4; ///< Swaps x and y. On a hexagonal grid, turns by 60 degrees.
inline constexpr TileFlags kTurn120 = 8;      ///< On a hexagonal grid only.
inline constexpr TileFlags kTileFlagCount = 16;

/// What flags come to: a scale of one or minus one, and then a turn.
struct TileTurn {
    Point flip{1};
    double rotation = 0; ///< Radians, clockwise.

    glm::dmat2 axes() const;
};

enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
/// Along X every other column is moved down; along Y every other row is moved right.
enum class StaggerAxis : std::uint8_t { X, Y };
enum class StaggerIndex : std::uint8_t { Odd, Even };
/// Of an orthogonal or oblique grid. The others draw from the top of the screen down.
enum class TileOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

/// All in the tile layer's own pixels. At the origin lies the top corner of an isometric grid's first cell,
/// and the top left of the others'.
struct TileGrid {
    Orientation orientation = Orientation::Orthogonal;
    StaggerAxis staggerAxis = StaggerAxis::Y;
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    TileOrder order = TileOrder::RightDown;
    int cellWidth = 32;
    int cellHeight = 32;
    int sideLength = 0; ///< Of a hexagon's two sides that run along the stagger axis.
    int skewX = 0;      ///< Of an oblique grid: how far each row lies right of the one above.
    int skewY = 0;      ///< Likewise how far each column lies below the one before.

    bool staggers() const
    {
        return orientation == Orientation::Staggered || orientation == Orientation::Hexagonal;
    }
    /// Whether the cell is in one of the rows or columns that are moved.
    bool isShifted(Cell cell) const;
    Point cellSize() const { return {cellWidth, cellHeight}; }
    /// A box of `cellSize`. A tile stands on its bottom left corner.
    Box boxOf(Cell cell) const;
    Point centerOf(Cell cell) const;
    /// Its corners, clockwise.
    std::vector<Point> outlineOf(Cell cell) const;
    /// Held within the limit.
    Cell cellAt(Point point) const;
    /// Holds the outlines and boxes of all these cells.
    Box boundsOf(const CellBox& cells) const;
    /// Holds every cell whose outline or box overlaps `box`, and a few more.
    CellBox cellsNear(const Box& box) const;
    /// Cells draw in ascending order of the result's y, and then of its x.
    Cell rankOf(Cell cell) const;

    TileTurn turnOf(TileFlags flags) const;
    /// The flags of a tile after it has been flipped or turned as a whole by `change`.
    TileFlags combined(TileFlags flags, TileFlags change) const;

    bool operator==(const TileGrid&) const = default;
};

} // namespace diorama
