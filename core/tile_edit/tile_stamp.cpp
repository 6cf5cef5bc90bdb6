#include "core/tile_edit/tile_stamp.h"

#include <glm/common.hpp>

namespace diorama {
namespace {

std::vector<PlacedTile> tilesIn(const TileLayer& layer, const CellRegion& region)
{
    std::vector<PlacedTile> tiles;
    region.forEachRun([&](Cell first, int length) {
        const TileChunk* chunk = layer.cells.findChunk(chunkOf(first));
        for (int index = 0; index < length; ++index)
            tiles.push_back({first + Cell(index, 0), chunk ? (*chunk)[indexInChunk(first) + index] : Tile{}});
    });
    return tiles;
}

Cell middleOf(const CellBox& box)
{
    return box.min + box.size() / 2;
}

/// Flips and turns tiles. A value of an integer grid has no way up.
class TileChange {
public:
    TileChange(const TileGrid& grid, TileFlags change)
    {
        for (TileFlags flags = 0; flags < kTileFlagCount; ++flags)
            flags_[flags] = change == 0 ? flags : grid.combined(flags, change);
    }

    Tile operator()(Tile tile) const
    {
        return tile.tileset.empty() ? tile : Tile{tile.tileset, tile.id, flags_[tile.flags]};
    }

private:
    std::array<TileFlags, kTileFlagCount> flags_{};
};

} // namespace

TileStamp::TileStamp(const TileGrid& grid, std::vector<PlacedTile> tiles) : grid_(grid)
{
    const auto isEmpty = [](const PlacedTile& placed) { return placed.tile.empty(); };
    if (!std::ranges::all_of(tiles, isEmpty))
        std::erase_if(tiles, isEmpty);
    CellBox box;
    for (const PlacedTile& placed : tiles)
        box.add(placed.cell);
    source_ = box.empty() ? Cell(0) : middleOf(box);
    const Lattice lattice(grid);
    const Cell held = lattice.spotOf(source_);
    for (PlacedTile& placed : tiles)
        placed.cell = lattice.spotOf(placed.cell) - held;
    steps_ = std::move(tiles);
}

TileStamp::TileStamp(const TileLayer& layer, const CellRegion& region)
    : TileStamp(layer, tilesIn(layer, region))
{
}

TileStamp TileStamp::fittedTo(const TileGrid& grid) const
{
    if (grid == grid_)
        return *this;
    std::vector<PlacedTile> tiles = placedAt(source_);
    // These flags turn a hexagon by sixths and anything else by quarters.
    if ((grid.orientation == Orientation::Hexagonal) != (grid_.orientation == Orientation::Hexagonal)) {
        for (PlacedTile& placed : tiles)
            placed.tile.flags &= kFlipX | kFlipY;
    }
    return {grid, std::move(tiles)};
}

TileStamp TileStamp::changedBy(TileFlags change) const
{
    const glm::dmat2 turn = Lattice(grid_).turnOf(change);
    const TileChange changed(grid_, change);
    TileStamp stamp = *this;
    for (PlacedTile& step : stamp.steps_.edit())
        step = {Cell(turn * Point(step.cell)), changed(step.tile)};
    return stamp;
}

std::vector<PlacedTile> TileStamp::placedAt(Cell cell) const
{
    const Lattice lattice(grid_);
    const Cell held = lattice.spotOf(cell);
    std::vector<PlacedTile> tiles = *steps_;
    for (PlacedTile& placed : tiles)
        placed.cell = lattice.cellOf(held + placed.cell);
    return tiles;
}

CellRegion moveTiles(TileLayer& layer, const CellRegion& region, Cell step, TileFlags change)
{
    const Lattice lattice(layer);
    const glm::dmat2 turn = lattice.turnOf(change);
    const TileChange changed(layer, change);
    std::vector<PlacedTile> tiles = tilesIn(layer, region);
    CellBox before;
    CellBox after;
    for (PlacedTile& placed : tiles) {
        before.add(lattice.spotOf(placed.cell));
        placed = {Cell(turn * Point(lattice.spotOf(placed.cell))), changed(placed.tile)};
        after.add(placed.cell);
    }
    if (tiles.empty())
        return {};
    step += (before.min + before.max - after.min - after.max) / 2;

    static const TileChunk blank{};
    region.forEachRun(
        [&](Cell first, int length) { layer.cells.setRow(first, std::span(blank).first(length)); });
    CellRegion moved;
    for (const PlacedTile& placed : tiles) {
        const Cell cell = lattice.cellOf(placed.cell + step);
        moved.add(cell);
        if (!placed.tile.empty())
            layer.cells.set(cell, placed.tile);
    }
    return moved;
}

} // namespace diorama
