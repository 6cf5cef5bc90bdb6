#include "core/import/tiled/tiled_rounding.h"

#include <glm/common.hpp>

#include <array>
#include <cmath>

namespace diorama {
namespace {

/// Where we and Tiled put the bottom left of a tile, before the layer's offset.
struct Sample {
    Point ours{0};
    Point theirs{0};
};
/// Of two tiles in neighbouring lines. All the others lie whole pixels from one of them.
using Samples = std::array<Sample, 2>;

Sample sampleOf(const TiledLayerPlace& layer, Cell cell, Point theirs)
{
    const Box box = layer.grid.boxOf(cell);
    return {{box.min.x + layer.originX, box.max.y}, theirs};
}

/// What tiles that overflow their cells add to the left and above.
Point marginOf(const TiledLayerPlace& layer)
{
    return {layer.tileOffsets.x + layer.largestTile - layer.mapCellWidth, layer.tileOffsets.y};
}

bool columnsLieOnHalfPixels(const TileGrid& grid)
{
    return grid.orientation == Orientation::Hexagonal && grid.staggerAxis == StaggerAxis::X &&
           (grid.cellWidth + grid.sideLength) % 2 != 0;
}

Samples isometricSamples(const TiledLayerPlace& layer)
{
    const Point size = layer.grid.cellSize();
    const Point half = glm::floor(size / 2.0);
    const CellBox blocks = wholeTiledBlocks(layer.cells);
    const Point corner =
        Point(blocks.min.x - blocks.max.y - 1, blocks.min.x + blocks.min.y) * size / 2.0 - marginOf(layer);
    const Point inCells = corner / size;
    Cell cell(glm::floor(Point(inCells.y + inCells.x, inCells.y - inCells.x)));
    Point foot = Point(cell.x - cell.y, cell.x + cell.y) * size / 2.0 + Point(-half.x, size.y);

    const bool upper = foot.y - corner.y > half.y;
    const bool left = corner.x - foot.x < half.x;
    if (upper) {
        --cell[left ? 0 : 1];
        foot += Point(left ? -half.x : half.x, -half.y);
    }
    foot.x += layer.originX;
    const bool nextIsLeft = upper != left;
    return {sampleOf(layer, cell, {std::trunc(foot.x), foot.y}),
            sampleOf(layer, cell + (nextIsLeft ? Cell(0, 1) : Cell(1, 0)),
                     {std::trunc(foot.x + (nextIsLeft ? -half.x : half.x)), foot.y + size.y / 2})};
}

Samples hexagonalSamples(const TiledLayerPlace& layer)
{
    const TileGrid& grid = layer.grid;
    const int tip = (grid.cellWidth - grid.sideLength) / 2;
    const double step = tip + grid.sideLength;
    const double height = grid.cellHeight;
    const Point corner = Point(wholeTiledBlocks(layer.cells).min) * Point(step, height) - marginOf(layer);

    // Tiled starts at the hexagon with the nearest middle, or at the one before it.
    const int even = grid.staggerIndex == StaggerIndex::Even ? 1 : 0;
    const int firstMiddle = (even != 0 ? grid.cellWidth : tip) + grid.sideLength / 2;
    const double fromEdge = std::abs(glm::mod(corner.y + height / 2, height) - height / 2);
    const auto distanceTo = [&](int column) {
        return std::hypot(corner.x - firstMiddle - (column - even) * step,
                          grid.isShifted(Cell(column)) ? fromEdge : height / 2 - fromEdge);
    };
    int first = static_cast<int>(std::floor((corner.x - firstMiddle) / step)) + even;
    first += distanceTo(first + 1) < distanceTo(first) ? 1 : 0;
    first -= corner.x - first * step < tip ? 1 : 0;

    const auto sample = [&](int column) {
        return sampleOf(layer, {column, 0}, {column * step, grid.boxOf({column, 0}).max.y});
    };
    return {sample(first), sample(grid.isShifted(Cell(first)) ? first - 1 : first + 1)};
}

} // namespace

bool liesOnHalfPixels(const TileGrid& grid, Point offset)
{
    const bool oddDiamonds =
        grid.orientation == Orientation::Isometric && (grid.cellWidth % 2 != 0 || grid.cellHeight % 2 != 0);
    const Point part = glm::fract(offset);
    return oddDiamonds || columnsLieOnHalfPixels(grid) || part.x == 0.5 || part.y == 0.5;
}

Point tiledRounding(const TiledLayerPlace& layer)
{
    Samples samples;
    if (layer.grid.orientation == Orientation::Isometric)
        samples = isometricSamples(layer);
    else if (columnsLieOnHalfPixels(layer.grid))
        samples = hexagonalSamples(layer);

    Point shift(0);
    glm::bvec2 needed(false);
    for (const Sample& sample : samples) {
        // From halfway between two pixels, Tiled goes to the later one and we to the earlier.
        const Point pixel = glm::floor(sample.theirs + layer.offset + 0.5);
        const Point ours = sample.ours + layer.offset;
        shift += (pixel - ours) / 2.0;
        for (int axis = 0; axis < 2; ++axis)
            needed[axis] = needed[axis] || std::ceil(ours[axis] - 0.5) != pixel[axis];
    }
    return {needed.x ? shift.x : 0, needed.y ? shift.y : 0};
}

} // namespace diorama
