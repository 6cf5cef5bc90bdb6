#include "core/tile_edit/lattice.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <array>
#include <numbers>

namespace diorama {
namespace {

int alongAxis(const TileGrid& grid)
{
    return grid.staggerAxis == StaggerAxis::X ? 1 : 0;
}

int parityOf(const TileGrid& grid)
{
    return grid.staggerIndex == StaggerIndex::Even ? 1 : 0;
}

/// The two steps, were the cells regular.
glm::dmat2 regularSteps(const TileGrid& grid)
{
    if (!standsOnCorner(grid))
        return glm::dmat2(1);
    Point step(1);
    if (grid.orientation == Orientation::Hexagonal)
        step[1 - alongAxis(grid)] = std::numbers::sqrt3;
    return {step, Point(-step.x, step.y)};
}

} // namespace

Lattice::Lattice(const TileGrid& grid) : grid_(grid)
{
    const Point origin = grid.centerOf(cellOf({0, 0}));
    toLayer_ = {{grid.centerOf(cellOf({1, 0})) - origin, grid.centerOf(cellOf({0, 1})) - origin}, origin};
}

Cell Lattice::spotOf(Cell cell) const
{
    if (!grid_.staggers())
        return cell;
    Cell halves = cell;
    int& along = halves[alongAxis(grid_)];
    along = along * 2 + (grid_.isShifted(cell) ? 1 : 0) - parityOf(grid_);
    return Cell(halves.y + halves.x, halves.y - halves.x) / 2;
}

Cell Lattice::cellOf(Cell spot) const
{
    if (!grid_.staggers())
        return spot;
    Cell cell(spot.x - spot.y, spot.x + spot.y);
    int& along = cell[alongAxis(grid_)];
    along = (along + parityOf(grid_)) >> 1;
    return cell;
}

Point Lattice::spotAt(Point inLayer) const
{
    return glm::clamp(toLayer_.inverse()(inLayer), -2.0 * kCellLimit, 2.0 * kCellLimit);
}

std::span<const Cell> Lattice::sides() const
{
    static const std::array<Cell, 8> steps{
        {{1, 1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}}};
    if (grid_.orientation != Orientation::Hexagonal)
        return std::span(steps).subspan(2, 4);
    return std::span(steps).subspan(grid_.staggerAxis == StaggerAxis::X ? 0 : 2, 6);
}

glm::dmat2 Lattice::turnOf(TileFlags change) const
{
    const glm::dmat2 steps = regularSteps(grid_);
    const glm::dmat2 turn = glm::inverse(steps) * grid_.turnOf(change).axes() * steps;
    return {glm::round(turn[0]), glm::round(turn[1])};
}

TileFlags turnFlags(const TileGrid& grid, bool clockwise)
{
    if (grid.orientation == Orientation::Hexagonal)
        return clockwise ? kFlipDiagonal : kFlipX | kFlipY | kTurn120;
    return kFlipDiagonal | (clockwise ? kFlipX : kFlipY);
}

bool standsOnCorner(const TileGrid& grid)
{
    return grid.staggers() || grid.orientation == Orientation::Isometric;
}

} // namespace diorama
