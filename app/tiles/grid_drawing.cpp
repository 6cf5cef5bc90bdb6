#include "app/tiles/grid_drawing.h"

#include "app/tiles/tileset_art.h"
#include "app/viewport/marks.h"
#include "app/widgets/color_button.h"
#include "core/geometry/polygon.h"
#include "core/tile_edit/cell_shapes.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace diorama {
namespace {

constexpr double kSmallestLinedCell = 6;
constexpr double kSmallestNumberedCell = 22;
constexpr std::size_t kMostOutlinedCells = 30'000;

double cellPixels(const PlaneView& view, const TileGrid& grid)
{
    return std::min(grid.cellWidth, grid.cellHeight) * view.zoom();
}

void addClipped(QList<QLineF>& lines, const PlaneView& view, Point from, Point to)
{
    const Point a = view.toScreen(from);
    const Point b = view.toScreen(to);
    if (const auto part = clipSegment(a, b, view.screenBox().grown(2)))
        lines.append({toQt(a + (b - a) * part->first), toQt(a + (b - a) * part->second)});
}

QList<QLineF> straightLines(const PlaneView& view, const TileGrid& grid)
{
    constexpr double kMostLines = 4000;
    const Affine toLayer = Lattice(grid).toLayer();
    const Box spots = toLayer.inverse()(visiblePart(view));
    QList<QLineF> lines;
    for (int axis = 0; axis < 2 && spots.size()[axis] < kMostLines; ++axis) {
        for (int index = 0; index <= spots.size()[axis] + 1; ++index) {
            Point from = spots.min;
            Point to = spots.max;
            from[axis] = to[axis] = std::floor(spots.min[axis]) + index + 0.5;
            addClipped(lines, view, toLayer(from), toLayer(to));
        }
    }
    return lines;
}

QList<QLineF> hexagonLines(const PlaneView& view, const TileGrid& grid)
{
    const Box box = visiblePart(view).grown(std::max(grid.cellWidth, grid.cellHeight));
    const std::vector<Point> corners = grid.outlineOf(Cell(0));
    QList<QLineF> lines;
    cellsWithin(grid, box, kMostOutlinedCells).value_or(CellRegion()).forEachCell([&](Cell cell) {
        const Point shift = grid.centerOf(cell) - grid.centerOf(Cell(0));
        // The other sides belong to the neighbours.
        for (std::size_t index = 0; index < corners.size() / 2; ++index)
            addClipped(lines, view, corners[index] + shift, corners[index + 1] + shift);
    });
    return lines;
}

QPolygonF polygonOf(const TileGrid& grid, Cell cell)
{
    QPolygonF polygon;
    for (const Point corner : grid.outlineOf(cell))
        polygon.append(toQt(corner));
    return polygon;
}

} // namespace

Box visiblePart(const PlaneView& view)
{
    const Point size = view.screenBox().max;
    Box box;
    for (const Point corner : {Point(0), Point(size.x, 0), size, Point(0, size.y)})
        box.add(view.toPlane(corner));
    return box;
}

void drawCellGrid(QPainter& painter, const PlaneView& view, const TileGrid& grid)
{
    const double pixels = cellPixels(view, grid);
    if (pixels < kSmallestLinedCell)
        return;
    const QList<QLineF> lines =
        grid.orientation == Orientation::Hexagonal ? hexagonLines(view, grid) : straightLines(view, grid);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, grid.orientation != Orientation::Orthogonal);
    // A middling grey shows on light and on dark, and fades as the cells shrink.
    painter.setPen(QPen(QColor(140, 146, 160, static_cast<int>(std::min(pixels * 4, 85.0))), 0));
    painter.drawLines(lines);
    painter.restore();
}

void drawGridValues(QPainter& painter, const PlaneView& view, const TileLayer& layer)
{
    if (layer.content != CellContent::Integers || cellPixels(view, layer) < kSmallestNumberedCell)
        return;
    cellsWithin(layer, visiblePart(view), kMostOutlinedCells)
        .value_or(CellRegion())
        .forEachCell([&](Cell cell) {
            const TileId value = layer.cells.at(cell).id;
            if (value == 0)
                return;
            const QRectF box(toQt(view.toScreen(layer.centerOf(cell)) - 40.0), QSizeF(80, 80));
            painter.setPen(marks::kRim);
            painter.drawText(box.translated(1, 1), Qt::AlignCenter, QString::number(value));
            painter.setPen(Qt::white);
            painter.drawText(box, Qt::AlignCenter, QString::number(value));
        });
}

void drawSides(QPainter& painter, const PlaneView& view, std::span<const std::array<Point, 2>> sides,
               const QColor& color)
{
    QList<QLineF> lines;
    for (const auto& [from, to] : sides)
        addClipped(lines, view, from, to);
    constexpr int kMostRimmedLines = 3000;
    if (lines.size() <= kMostRimmedLines) {
        painter.setPen(QPen(marks::kRim, 3.5, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(lines);
    }
    painter.setPen(QPen(color, lines.size() <= kMostRimmedLines ? 1.5 : 0));
    painter.drawLines(lines);
}

void drawGhosts(QPainter& painter, const PlaneView& view, OpenScene& open, const TileLayer& layer,
                std::span<const PlacedTile> tiles)
{
    TilesetArt art(open);
    painter.save();
    painter.setTransform(view.toScreen(), true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const PlacedTile& placed : tiles) {
        painter.setOpacity(placed.tile.empty() ? 0.35 : 0.75);
        if (!placed.tile.tileset.empty()) {
            art.draw(painter, layer, placed);
            continue;
        }
        const GridValue* value = layer.findValue(placed.tile.id);
        painter.setBrush(placed.tile.empty() ? marks::kAxisX
                         : value             ? toQColor(value->color)
                                             : QColor(Qt::gray));
        painter.drawPolygon(polygonOf(layer, placed.cell));
    }
    painter.restore();
}

void drawCellBox(QPainter& painter, const PlaneView& view, const TileGrid& grid, const CellBox& box,
                 Point label, const QColor& color)
{
    if (grid.staggers() && areaOf(box) <= kMostOutlinedCells) {
        drawSides(painter, view, outlineOf(grid, CellRegion(box)), color);
    } else {
        const Box part =
            grid.staggers() ? grid.boundsOf(box) : Box{Point(box.min) - 0.5, Point(box.max) + 0.5};
        std::array corners{part.min, Point(part.max.x, part.min.y), part.max, Point(part.min.x, part.max.y)};
        std::ranges::transform(corners, corners.begin(),
                               grid.staggers() ? Affine() : Lattice(grid).toLayer());
        drawOutline(painter, view, corners, true, color);
    }
    marks::drawLabel(painter, label + 16.0,
                     QCoreApplication::translate("TileTool", "%1 × %2").arg(box.size().x).arg(box.size().y));
}

} // namespace diorama
