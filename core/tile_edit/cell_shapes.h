#pragma once

#include "core/tile_edit/cell_region.h"
#include "core/tiles/tile_layer.h"

#include <optional>

namespace diorama {

/// The most cells, along either axis, that one move of a brush may span.
inline constexpr int kMaxLineCells = 16384;

/// The whole numbers along a straight line, with both ends. Each differs from the last by one at most.
std::vector<Cell> stepsBetween(Cell from, Cell to);
/// The cells of a line that is straight on the screen.
std::vector<Cell> lineCells(const TileGrid& grid, Cell from, Cell to);
/// What a brush `size` cells wide covers along that line: a square, a diamond or a hexagon, as the cells are.
CellRegion brushCells(const TileGrid& grid, Cell from, Cell to, int size);
CellRegion ellipseCells(const CellBox& box);
/// The cells whose centres lie in a box of the layer's pixels. Nothing if there may be too many.
std::optional<CellRegion> cellsWithin(const TileGrid& grid, const Box& box,
                                      std::size_t most = kMaxRegionCells);
/// Each cell moved by the same step of the lattice.
CellRegion movedBy(const TileGrid& grid, const CellRegion& region, Cell step);
/// The sides between the region and the rest, in the layer's pixels.
std::vector<std::array<Point, 2>> outlineOf(const TileGrid& grid, const CellRegion& region);

/// Says which other tiles count as the one that a flood starts on. Empty is none.
using TileMatch = std::function<bool(Tile)>;

/// The cells of `within` that hold the same as `start` and join it side by side.
CellRegion floodWithin(const TileLayer& layer, Cell start, const CellRegion& within,
                       const TileMatch& alike = {});
/// The same with no bound. Nothing if they run out into the endless empty space, or are too many.
std::optional<CellRegion> floodEnclosed(const TileLayer& layer, Cell start, const TileMatch& alike = {});
/// Every cell that holds the tile, however it is flipped.
CellRegion cellsHolding(const TileLayer& layer, Tile tile);
CellRegion filledCells(const TileLayer& layer);

} // namespace diorama
