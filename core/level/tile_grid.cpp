#include "core/level/tile_grid.h"

#include <cmath>
#include <numbers>

namespace diorama {

namespace {

Cell cellBelow(Point place)
{
    const auto whole = [](double value) {
        return value > -kCellLimit ? static_cast<int>(std::min(std::floor(value), kCellLimit - 1.0))
                                   : -kCellLimit;
    };
    return {whole(place.x), whole(place.y)};
}

/// A staggered grid, seen so that it is the rows that are moved.
struct Stagger {
    explicit Stagger(const TileGrid& grid)
        : swapped(grid.staggerAxis == StaggerAxis::X), size(seen(grid.cellSize())),
          side(grid.orientation == Orientation::Hexagonal ? std::min<double>(grid.sideLength, size.y) : 0),
          tip((size.y - side) / 2)
    {
    }

    template <class Vector>
    Vector seen(Vector value) const
    {
        return swapped ? Vector(value.y, value.x) : value;
    }
    double rowStep() const { return tip + side; }

    bool swapped;
    Point size;
    double side;
    double tip; ///< The height of the pointed part.
};

/// From one column to the next, and from one row to the next, of a grid that does not stagger.
glm::dmat2 gridSteps(const TileGrid& grid)
{
    const Point size = grid.cellSize();
    if (grid.orientation == Orientation::Isometric)
        return {size / 2.0, Point(-size.x, size.y) / 2.0};
    const bool leans = grid.orientation == Orientation::Oblique &&
                       static_cast<double>(grid.skewX) * grid.skewY != size.x * size.y;
    return {Point(size.x, leans ? grid.skewY : 0), Point(leans ? grid.skewX : 0, size.y)};
}

} // namespace

glm::dmat2 TileTurn::axes() const
{
    const Point right(std::cos(rotation), std::sin(rotation));
    return {right * flip.x, Point(-right.y, right.x) * flip.y};
}

bool TileGrid::isShifted(Cell cell) const
{
    const int line = staggerAxis == StaggerAxis::X ? cell.x : cell.y;
    return staggers() && ((line & 1) != 0) == (staggerIndex == StaggerIndex::Odd);
}

Box TileGrid::boxOf(Cell cell) const
{
    Point corner;
    if (staggers()) {
        const Stagger rows(*this);
        const Cell seen = rows.seen(cell);
        corner =
            rows.seen(Point((seen.x + (isShifted(cell) ? 0.5 : 0)) * rows.size.x, seen.y * rows.rowStep()));
    } else {
        corner = gridSteps(*this) * Point(cell);
        if (orientation == Orientation::Isometric)
            corner.x -= cellWidth / 2.0;
        else if (orientation == Orientation::Oblique)
            corner.x += gridSteps(*this)[1].x;
    }
    return {corner, corner + cellSize()};
}

Point TileGrid::centerOf(Cell cell) const
{
    return staggers() ? boxOf(cell).center() : gridSteps(*this) * (Point(cell) + 0.5);
}

std::vector<Point> TileGrid::outlineOf(Cell cell) const
{
    if (!staggers()) {
        const glm::dmat2 steps = gridSteps(*this);
        const Point first = steps * Point(cell);
        return {first, first + steps[0], first + steps[0] + steps[1], first + steps[1]};
    }
    const Stagger rows(*this);
    const double width = rows.size.x;
    const double low = rows.rowStep();
    std::vector<Point> corners{{width / 2, 0}, {width, rows.tip}, {width, low}, {width / 2, low + rows.tip},
                               {0, low},       {0, rows.tip}};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    for (Point& corner : corners)
        corner = boxOf(cell).min + rows.seen(corner);
    if (rows.swapped)
        std::reverse(corners.begin(), corners.end());
    return corners;
}

Cell TileGrid::cellAt(Point point) const
{
    if (!staggers()) {
        const glm::dmat2 steps = gridSteps(*this);
        const Point areas(point.x * steps[1].y - point.y * steps[1].x,
                          point.y * steps[0].x - point.x * steps[0].y);
        return cellBelow(areas / (steps[0].x * steps[1].y - steps[1].x * steps[0].y));
    }
    const Stagger rows(*this);
    const Point seen = rows.seen(point);
    const auto column = [&](int row) { return seen.x / rows.size.x - (isShifted(Cell(row)) ? 0.5 : 0); };
    int row = cellBelow({0, seen.y / rows.rowStep()}).y;
    const double offCenter = std::abs(column(row) - std::floor(column(row)) - 0.5) * 2;
    if (seen.y - row * rows.rowStep() < rows.tip * offCenter)
        --row;
    return rows.seen(cellBelow({column(row), row}));
}

Box TileGrid::boundsOf(const CellBox& cells) const
{
    Box bounds;
    if (cells.empty())
        return bounds;
    // The second row and column may be the ones that are moved.
    for (const int y : {cells.min.y, std::min(cells.min.y + 1, cells.max.y), cells.max.y}) {
        for (const int x : {cells.min.x, std::min(cells.min.x + 1, cells.max.x), cells.max.x}) {
            bounds.add(boxOf({x, y}));
            if (orientation != Orientation::Oblique)
                continue;
            for (const Point corner : outlineOf({x, y}))
                bounds.add(corner);
        }
    }
    return bounds;
}

CellBox TileGrid::cellsNear(const Box& box) const
{
    CellBox cells;
    if (box.empty())
        return cells;
    const Point margin = orientation == Orientation::Orthogonal ? Point(0) : cellSize();
    for (const double y : {box.min.y - margin.y, box.max.y + margin.y}) {
        for (const double x : {box.min.x - margin.x, box.max.x + margin.x})
            cells.add(cellAt({x, y}));
    }
    return {cells.min - 1, cells.max + 1};
}

Cell TileGrid::rankOf(Cell cell) const
{
    if (orientation == Orientation::Isometric)
        return {cell.x, cell.x + cell.y};
    if (staggers())
        return staggerAxis == StaggerAxis::X ? Cell(cell.x, cell.y * 2 + (isShifted(cell) ? 1 : 0)) : cell;
    const bool left = order == TileOrder::LeftDown || order == TileOrder::LeftUp;
    const bool up = order == TileOrder::RightUp || order == TileOrder::LeftUp;
    return {left ? -cell.x : cell.x, up ? -cell.y : cell.y};
}

TileTurn TileGrid::turnOf(TileFlags flags) const
{
    const Point flip((flags & kFlipX) != 0 ? -1 : 1, (flags & kFlipY) != 0 ? -1 : 1);
    const bool diagonal = (flags & kFlipDiagonal) != 0;
    if (orientation == Orientation::Hexagonal)
        return {flip, ((diagonal ? 1 : 0) + ((flags & kTurn120) != 0 ? 2 : 0)) * std::numbers::pi / 3};
    return diagonal ? TileTurn{{flip.y, -flip.x}, std::numbers::pi / 2} : TileTurn{flip, 0};
}

TileFlags TileGrid::combined(TileFlags flags, TileFlags change) const
{
    const glm::dmat2 wanted = turnOf(change).axes() * turnOf(flags).axes();
    for (TileFlags candidate = 0; candidate < kTileFlagCount; ++candidate) {
        const glm::dmat2 apart = turnOf(candidate).axes() - wanted;
        if (std::abs(apart[0].x) + std::abs(apart[0].y) + std::abs(apart[1].x) + std::abs(apart[1].y) < 0.01)
            return candidate;
    }
    return flags;
}

} // namespace diorama
