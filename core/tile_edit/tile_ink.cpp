#include "core/tile_edit/tile_ink.h"

#include "core/scatter/random.h"
#include "core/tile_edit/cell_shapes.h"

namespace diorama {
namespace {

class RandomInk : public TileInk {
public:
    RandomInk(WeightedTiles tiles, std::uint64_t seed) : tiles_(std::move(tiles)), seed_(seed) {}

    void cover(const TileCanvas& canvas, const CellRegion& region, Cell) override
    {
        if (!tiles_.empty())
            canvas.set(region, [this](Cell cell) { return tiles_.pick(seed_, cell); });
    }

private:
    WeightedTiles tiles_;
    std::uint64_t seed_;
};

class StampInk : public TileInk {
public:
    explicit StampInk(TileStamp stamp) : stamp_(std::move(stamp)) {}

    void trace(const TileCanvas& canvas, Point from, Point to, int) override
    {
        const TileGrid& grid = canvas.layer;
        const Lattice lattice(grid);
        for (const Cell cell : lineCells(grid, grid.cellAt(from), grid.cellAt(to))) {
            const Cell held = lattice.spotOf(cell);
            const auto overlaps = [&](const PlacedTile& step) {
                return !step.tile.empty() && laid_.contains(held + step.cell);
            };
            if (std::ranges::any_of(stamp_.steps(), overlaps))
                continue;
            for (const PlacedTile& step : stamp_.steps()) {
                laid_.add(held + step.cell);
                canvas.set(lattice.cellOf(held + step.cell), step.tile);
            }
        }
    }

    void cover(const TileCanvas& canvas, const CellRegion& region, Cell origin) override
    {
        TileCells pattern;
        CellBox box;
        for (const PlacedTile& placed : stamp_.placedAt(stamp_.source())) {
            pattern.set(placed.cell, placed.tile);
            box.add(placed.cell);
        }
        const TileGrid& grid = canvas.layer;
        if (grid.isShifted(origin) != grid.isShifted(box.min))
            origin[grid.staggerAxis == StaggerAxis::X ? 0 : 1] -= 1;
        const Cell size = box.size();
        canvas.set(region, [&](Cell cell) {
            const Tile tile = pattern.at(box.min + ((cell - origin) % size + size) % size);
            return tile.empty() && !pattern.empty() ? std::nullopt : std::optional(tile);
        });
    }

private:
    TileStamp stamp_;
    CellRegion laid_; ///< In spots.
};

} // namespace

void TileCanvas::set(Cell cell, Tile tile) const
{
    if (!allows(cell))
        return;
    layer.cells.set(cell, tile);
    if (written)
        written->add(cell);
}

void TileCanvas::set(const CellRegion& region, const std::function<std::optional<Tile>(Cell)>& tileAt) const
{
    const CellRegion allowed = mask && !mask->empty() ? region.intersected(*mask) : region;
    std::array<Tile, kChunkSide> row;
    allowed.forEachRun([&](Cell first, int length) {
        for (int index = 0; index < length; ++index) {
            const Cell cell = first + Cell(index, 0);
            const std::optional<Tile> tile = tileAt(cell);
            row[index] = tile ? *tile : layer.cells.at(cell);
        }
        layer.cells.setRow(first, std::span(row).first(length));
    });
    if (written)
        written->add(allowed);
}

void WeightedTiles::add(Tile tile, double weight)
{
    tiles_.push_back(tile);
    totals_.push_back((totals_.empty() ? 0 : totals_.back()) + weight);
}

Tile WeightedTiles::pick(std::uint64_t seed, Cell cell) const
{
    if (tiles_.size() == 1)
        return tiles_.front();
    const double chance = unitOf(scramble(scramble(seed) ^ keyOf(cell)));
    if (totals_.back() <= 0)
        return tiles_[static_cast<std::size_t>(chance * static_cast<double>(tiles_.size()))];
    return tiles_[std::upper_bound(totals_.begin(), totals_.end() - 1, chance * totals_.back()) -
                  totals_.begin()];
}

void TileInk::trace(const TileCanvas& canvas, Point from, Point to, int size)
{
    const TileGrid& grid = canvas.layer;
    cover(canvas, brushCells(grid, grid.cellAt(from), grid.cellAt(to), size), Cell(0));
}

std::unique_ptr<TileInk> stampInk(const TileStamp& stamp, const TileGrid& grid)
{
    const TileStamp fitted = stamp.fittedTo(grid);
    if (fitted.size() > 1)
        return std::make_unique<StampInk>(fitted);
    return randomInk(fitted, {}, 0);
}

std::unique_ptr<TileInk> randomInk(const TileStamp& stamp, const SceneSettings& scene, std::uint64_t seed)
{
    WeightedTiles tiles;
    for (const PlacedTile& step : stamp.steps()) {
        const Tileset* tileset = findTileset(scene, step.tile.tileset.str());
        tiles.add(step.tile, tileset ? tileset->info(step.tile.id).probability : 1);
    }
    return std::make_unique<RandomInk>(std::move(tiles), seed);
}

std::unique_ptr<TileInk> eraserInk()
{
    return randomInk(TileStamp(Tile{}), {}, 0);
}

} // namespace diorama
