#include "core/tile_edit/cell_shapes.h"

#include <glm/common.hpp>

#include <cmath>

namespace diorama {
namespace {

/// Spreads run by run to the cells that `admits` lets in, and gives up if `lost` is true for one of them.
template <class Admits, class Lost>
std::optional<CellRegion> flood(const TileLayer& layer, Cell start, const TileMatch& alike, Admits admits,
                                Lost lost)
{
    const Lattice lattice(layer);
    const Tile tile = layer.cells.at(start);
    Cell chunk = chunkOf(start);
    const TileChunk* tiles = layer.cells.findChunk(chunk);
    const bool staggers = layer.staggers();
    const auto cellOf = [&](Cell spot) { return staggers ? lattice.cellOf(spot) : spot; };
    const auto matches = [&](Cell spot) {
        const Cell cell = cellOf(spot);
        if (chunkOf(cell) != chunk) {
            chunk = chunkOf(cell);
            tiles = layer.cells.findChunk(chunk);
        }
        const Tile held = tiles ? (*tiles)[indexInChunk(cell)] : Tile{};
        return (held == tile || (alike && alike(held))) && admits(cell);
    };
    CellRegion spots;
    std::size_t count = 0;
    std::vector<Cell> seeds{lattice.spotOf(start)};
    while (!seeds.empty()) {
        CellBox run{seeds.back(), seeds.back()};
        seeds.pop_back();
        if (spots.contains(run.min) || !matches(run.min))
            continue;
        for (const auto& [end, step] : {std::pair(&run.min, Cell(-1, 0)), std::pair(&run.max, Cell(1, 0))}) {
            while (!lost(cellOf(*end)) && matches(*end + step))
                *end += step;
        }
        count += run.size().x;
        if (count > kMaxRegionCells || lost(cellOf(run.min)) || lost(cellOf(run.max)))
            return std::nullopt;
        spots.add(run);
        for (const Cell step : lattice.sides()) {
            bool inRun = false;
            for (Cell spot = run.min + step; step.y != 0 && spot.x <= run.max.x + step.x; ++spot.x) {
                if (!std::exchange(inRun, matches(spot)) && inRun)
                    seeds.push_back(spot);
            }
        }
    }
    if (!staggers)
        return spots;
    CellRegion cells;
    spots.forEachCell([&](Cell spot) { cells.add(cellOf(spot)); });
    return cells;
}

/// In sides crossed.
int hexDistance(const TileGrid& grid, Cell step)
{
    const int third = grid.staggerAxis == StaggerAxis::X ? step.x - step.y : step.x + step.y;
    return std::max({std::abs(step.x), std::abs(step.y), std::abs(third)});
}

} // namespace

std::vector<Cell> stepsBetween(Cell from, Cell to)
{
    const Cell apart = glm::abs(to - from);
    const int count = std::max(apart.x, apart.y);
    std::vector<Cell> steps{from};
    for (int index = 1; index <= count; ++index)
        steps.push_back(from + Cell(glm::round(Point(to - from) * (static_cast<double>(index) / count))));
    return steps;
}

std::vector<Cell> lineCells(const TileGrid& grid, Cell from, Cell to)
{
    const Lattice lattice(grid);
    if (grid.orientation != Orientation::Hexagonal) {
        std::vector<Cell> cells = stepsBetween(lattice.spotOf(from), lattice.spotOf(to));
        for (Cell& cell : cells)
            cell = lattice.cellOf(cell);
        return cells;
    }
    // Of the neighbours that lead nearer to the end, each step takes the one that strays least.
    const Cell start = lattice.spotOf(from);
    const Cell end = lattice.spotOf(to);
    const auto rank = [&](Cell spot) {
        const Point along(end - start);
        const Point off(spot - start);
        return std::pair(hexDistance(grid, end - spot), std::abs(off.x * along.y - off.y * along.x));
    };
    std::vector<Cell> cells{from};
    for (Cell spot = start; spot != end; cells.push_back(lattice.cellOf(spot)))
        spot += std::ranges::min(lattice.sides(), {}, [&](Cell step) { return rank(spot + step); });
    return cells;
}

CellRegion brushCells(const TileGrid& grid, Cell from, Cell to, int size)
{
    const Lattice lattice(grid);
    const bool hexagonal = grid.orientation == Orientation::Hexagonal;
    const CellBox tip{Cell(-(size - 1) / 2), Cell(size / 2)};
    CellRegion region;
    for (const Cell cell : lineCells(grid, from, to)) {
        if (!grid.staggers()) {
            region.add(CellBox{cell + tip.min, cell + tip.max});
            continue;
        }
        const Cell spot = lattice.spotOf(cell);
        for (int y = tip.min.y; y <= tip.max.y; ++y) {
            for (int x = tip.min.x; x <= tip.max.x; ++x) {
                if (!hexagonal || hexDistance(grid, {x, y}) <= size / 2)
                    region.add(lattice.cellOf(spot + Cell(x, y)));
            }
        }
    }
    return region;
}

CellRegion ellipseCells(const CellBox& box)
{
    const Point radius = Point(box.size()) / 2.0;
    CellRegion region;
    for (int row = 0; row < box.size().y; ++row) {
        const double height = (row + 0.5) / radius.y - 1;
        // A little past the centres, or three by three would be a square.
        const double gap = radius.x * (1 - std::sqrt(1 - height * height));
        const int inset = std::min(static_cast<int>(gap + 0.65), (box.size().x - 1) / 2);
        region.add(CellBox{{box.min.x + inset, box.min.y + row}, {box.max.x - inset, box.min.y + row}});
    }
    return region;
}

std::optional<CellRegion> cellsWithin(const TileGrid& grid, const Box& box, std::size_t most)
{
    const CellBox near = grid.cellsNear(box);
    // What is near an isometric box is about twice what is in it.
    if (areaOf(near) > 3.0 * static_cast<double>(most))
        return std::nullopt;
    CellRegion region;
    for (int y = near.min.y; y <= near.max.y; ++y) {
        for (int x = near.min.x; x <= near.max.x; ++x) {
            const int first = x;
            while (x <= near.max.x && box.contains(grid.centerOf({x, y})))
                ++x;
            region.add(CellBox{{first, y}, {x - 1, y}});
        }
    }
    return region.size() <= most ? std::optional(std::move(region)) : std::nullopt;
}

CellRegion movedBy(const TileGrid& grid, const CellRegion& region, Cell step)
{
    const Lattice lattice(grid);
    CellRegion moved;
    if (grid.staggers()) {
        region.forEachCell([&](Cell cell) { moved.add(lattice.cellOf(lattice.spotOf(cell) + step)); });
    } else {
        region.forEachRun([&](Cell first, int length) {
            moved.add(CellBox{first + step, first + step + Cell(length - 1, 0)});
        });
    }
    return moved;
}

std::vector<std::array<Point, 2>> outlineOf(const TileGrid& grid, const CellRegion& region)
{
    std::vector<std::array<Point, 2>> sides;
    region.forEachBorderCell(Lattice(grid), [&](Cell cell) {
        const std::vector<Point> corners = grid.outlineOf(cell);
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const std::array side{corners[index], corners[(index + 1) % corners.size()]};
            if (!region.contains(grid.cellAt(side[0] + side[1] - grid.centerOf(cell))))
                sides.push_back(side);
        }
    });
    return sides;
}

CellRegion floodWithin(const TileLayer& layer, Cell start, const CellRegion& within, const TileMatch& alike)
{
    const auto admits = [&](Cell cell) { return within.contains(cell); };
    return flood(layer, start, alike, admits, [](Cell) { return false; }).value_or(CellRegion());
}

std::optional<CellRegion> floodEnclosed(const TileLayer& layer, Cell start, const TileMatch& alike)
{
    const CellBox bounds = layer.cells.bounds();
    return flood(
        layer, start, alike, [](Cell) { return true; }, [&](Cell cell) { return !bounds.contains(cell); });
}

CellRegion cellsHolding(const TileLayer& layer, Tile tile)
{
    CellRegion region;
    layer.cells.forEachTile([&](Cell cell, Tile held) {
        if (held.tileset == tile.tileset && held.id == tile.id)
            region.add(cell);
    });
    return region;
}

CellRegion filledCells(const TileLayer& layer)
{
    CellRegion region;
    layer.cells.forEachTile([&](Cell cell, Tile) { region.add(cell); });
    return region;
}

} // namespace diorama
