#include "core/scatter/area_cover.h"

#include "core/geometry/polygon.h"
#include "core/scatter/random.h"

#include <cmath>

namespace diorama {
namespace {

double lengthOf(Point p)
{
    return std::sqrt(p.x * p.x + p.y * p.y);
}

/// How far the shape reaches past its points.
double halfBand(const ScatterArea& area)
{
    return area.shape == AreaShape::Path ? area.band / 2 : 0;
}

double rectangleInset(const Box& box, Point p)
{
    const double x = std::min(p.x - box.min.x, box.max.x - p.x);
    const double y = std::min(p.y - box.min.y, box.max.y - p.y);
    return x < 0 && y < 0 ? -lengthOf({x, y}) : std::min(x, y);
}

/// To first order, which is exact for a circle and has the right sign for any ellipse.
double ellipseInset(const Box& box, Point p)
{
    const Point radii = box.size() / 2.0;
    const Point unit = (p - box.center()) / radii;
    const double reach = lengthOf(unit);
    return reach == 0 ? std::min(radii.x, radii.y) : reach * (1 - reach) / lengthOf(unit / radii);
}

/// The box of the points that one list has and the other lacks, with their neighbours.
Box pointDifferences(const std::vector<Point>& one, const std::vector<Point>& other, bool closed)
{
    const auto head = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
    const auto tail =
        std::mismatch(one.rbegin(), one.rend() - head, other.rbegin(), other.rend() - head).first -
        one.rbegin();
    Box box;
    for (const std::vector<Point>* points : {&one, &other}) {
        const auto size = std::ssize(*points);
        for (auto i = head - 1; i <= size - tail && size > 0; ++i) {
            if (closed || (i >= 0 && i < size))
                box.add((*points)[(i + size) % size]);
        }
    }
    return box;
}

} // namespace

Box shapeBounds(const ScatterArea& area)
{
    if (area.boxed())
        return area.box();
    Box box;
    if (area.shape != AreaShape::Mask) {
        for (const Point point : *area.points)
            box.add(point);
    }
    return box.grown(halfBand(area));
}

Box maskTileReach(const ScatterArea& area, ScatterMask::TileKey tile)
{
    const double size = area.cellSize * ScatterMask::kTileCells;
    const Point corner = Point(tile.x, tile.y) * size;
    return Box{corner, corner + size}.grown(area.cellSize / 2);
}

Box areaBounds(const ScatterArea& area)
{
    Box box = shapeBounds(area);
    for (const auto& [key, cells] : area.painted.tiles())
        box.add(maskTileReach(area, key));
    return box;
}

bool shapeMayReach(const ScatterArea& area, const Box& box)
{
    if (area.boxed())
        return area.box().overlaps(box);
    const double radius = lengthOf(box.size()) / 2;
    return AreaCover(area, {box.center(), box.center()}, radius).inset(box.center()) >= -radius;
}

std::vector<Box> areaDifferences(const ScatterArea& one, const ScatterArea& other)
{
    ScatterArea alike = other;
    alike.points = one.points;
    alike.painted = one.painted;
    alike.erased = one.erased;
    if (alike != one)
        return {areaBounds(one), areaBounds(other)};

    std::vector<Box> boxes;
    if (one.points != other.points) {
        const Box moved = pointDifferences(*one.points, *other.points, one.shape == AreaShape::Polygon);
        boxes.push_back(moved.grown(halfBand(one) + one.feather));
    }
    for (const auto mask : {&ScatterArea::painted, &ScatterArea::erased}) {
        for (const ScatterMask::TileKey tile : (one.*mask).tilesChangedFrom(other.*mask))
            boxes.push_back(maskTileReach(one, tile));
    }
    return boxes;
}

int MaskReader::cell(int x, int y)
{
    const ScatterMask::TileKey key{ScatterMask::tileOf(x), ScatterMask::tileOf(y)};
    if (heldKey_ != key) {
        heldKey_ = key;
        held_ = mask_->tile(key);
    }
    return (*held_)[ScatterMask::indexInTile(x, y)];
}

double MaskReader::at(Point p)
{
    const Point grid = p / cellSize_ - 0.5;
    const auto x = static_cast<int>(floorToInt(grid.x));
    const auto y = static_cast<int>(floorToInt(grid.y));
    const double upper = blend(cell(x, y), cell(x + 1, y), grid.x - x);
    const double lower = blend(cell(x, y + 1), cell(x + 1, y + 1), grid.x - x);
    return blend(upper, lower, grid.y - y) / ScatterMask::kFull;
}

AreaCover::AreaCover(const ScatterArea& area, const Box& region, double margin)
    : area_(&area), margin_(margin), painted_(area.painted, area.cellSize),
      erased_(area.erased, area.cellSize)
{
    full_ = area.shape == AreaShape::Rectangle && area.erased.empty() &&
            area.box().grown(-area.feather).contains(region);
    const bool polygon = area.shape == AreaShape::Polygon;
    const std::vector<Point>& points = *area.points;
    if (!polygon && area.shape != AreaShape::Path)
        return;
    const Box reach = region.grown(halfBand(area) + area.feather + margin);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Edge edge{points[i], points[i + 1 < points.size() ? i + 1 : polygon ? 0 : i]};
        Box box;
        box.add(edge.from);
        box.add(edge.to);
        if (box.overlaps(reach))
            nearEdges_.push_back(edge);
        if (polygon && box.min.x <= region.max.x && box.max.x >= region.min.x)
            columnEdges_.push_back(edge);
    }
}

double AreaCover::edgeDistance(Point p) const
{
    double least = kInfinity;
    for (const Edge& edge : nearEdges_)
        least = std::min(least, segmentDistance(p, edge.from, edge.to));
    return least;
}

bool AreaCover::insidePolygon(Point p) const
{
    bool inside = false;
    for (const auto& [from, to] : columnEdges_) {
        if ((from.x <= p.x) != (to.x <= p.x) && blend(from.y, to.y, (p.x - from.x) / (to.x - from.x)) < p.y)
            inside = !inside;
    }
    return inside;
}

double AreaCover::inset(Point p) const
{
    switch (area_->shape) {
    case AreaShape::Rectangle: return rectangleInset(area_->box(), p);
    case AreaShape::Ellipse: return ellipseInset(area_->box(), p);
    case AreaShape::Path: return halfBand(*area_) - edgeDistance(p);
    case AreaShape::Polygon: {
        const double distance = area_->feather > 0 || margin_ > 0 ? edgeDistance(p) : kInfinity;
        return insidePolygon(p) ? distance : -distance;
    }
    case AreaShape::Mask: break;
    }
    return -kInfinity;
}

double AreaCover::at(Point p)
{
    const double depth = inset(p);
    double cover = depth < 0 ? 0 : depth >= area_->feather ? 1 : smoothShare(depth / area_->feather);
    if (cover > 0 && !erased_.empty())
        cover *= 1 - erased_.at(p);
    return cover < 1 && !painted_.empty() ? std::max(cover, painted_.at(p)) : cover;
}

bool AreaCover::touches(Point p)
{
    if (inset(p) >= -margin_ && (erased_.empty() || erased_.at(p) < 1))
        return true;
    if (painted_.empty())
        return false;
    if (painted_.at(p) > 0)
        return true;
    // Paint has no outline to measure from, so two rings of samples stand in for the margin.
    constexpr std::array<Point, 8> kAround{
        {{1, 0}, {0.7, 0.7}, {0, 1}, {-0.7, 0.7}, {-1, 0}, {-0.7, -0.7}, {0, -1}, {0.7, -0.7}}};
    return margin_ > 0 && std::ranges::any_of(kAround, [&](Point way) {
               return painted_.at(p + way * margin_) > 0 || painted_.at(p + way * (margin_ / 2)) > 0;
           });
}

} // namespace diorama
