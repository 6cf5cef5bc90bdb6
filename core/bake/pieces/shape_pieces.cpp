#include "core/bake/pieces/drawing.h"
#include "core/bake/pieces/object_pieces.h"
#include "core/objects/figures.h"

namespace diorama {
namespace {

/// The work of untangling a line grows with the square of this.
constexpr std::size_t kMostCrossings = 2000;

bool isTooTangled(std::span<const Point> points)
{
    const auto boxOfEdge = [&](std::size_t end) { return boxOfPoints(points.subspan(end - 1, 2)); };
    std::vector<std::pair<Box, std::size_t>> edges;
    for (std::size_t end = 1; end < points.size(); ++end)
        edges.emplace_back(boxOfEdge(end), end);
    std::ranges::sort(edges, {}, [](const auto& edge) { return edge.first.min.x; });
    const auto parts = [&](std::size_t edge, std::size_t other) {
        const auto sideOf = [&](Point point) { return turnOf(points[edge - 1], points[edge], point); };
        return sideOf(points[other - 1]) * sideOf(points[other]) < 0;
    };
    std::size_t crossings = 0;
    for (auto a = edges.begin(); a != edges.end() && crossings <= kMostCrossings; ++a) {
        for (auto b = a + 1; b != edges.end() && b->first.min.x <= a->first.max.x; ++b)
            crossings +=
                a->first.overlaps(b->first) && parts(a->second, b->second) && parts(b->second, a->second) ? 1
                                                                                                          : 0;
    }
    return crossings > kMostCrossings;
}

} // namespace

Pieces shapePieces(const BakeSite& site)
{
    PieceMaker maker(site);
    const Shape& shape = maker.object().details->parts.get<Shape>();
    const Box box = boxOf(shape);
    Drawing drawing{box.size(), -box.min / box.size()};
    if (shape.isMarker()) {
        site.levelParts.edit<HoldsMarkers>();
        return maker.finish(drawing);
    }

    if (shape.hasPoints() && isTooTangled(shape.points)) {
        maker.errors.push_back(
            {.path = "/shape/points",
             .message = Text::tr("a drawn shape may cross itself %1 times at most").arg(kMostCrossings)});
        return maker.finish(drawing);
    }

    std::vector<Point> outline = outlineOf(shape);
    for (Point& point : outline)
        point -= box.min;
    const bool stroked = shape.stroke && shape.strokeWidth > 0;
    drawing.overhang =
        (stroked ? shape.strokeWidth / 2 : 0) + (shape.kind == ShapeKind::Point ? Shape::kDotRadius : 0);
    if (shape.fill && maker.art().flattens && shape.kind == ShapeKind::Rectangle && shape.cornerRadius == 0) {
        drawing.stamps.push_back({maker.art().swatch(*shape.fill), {Point(0), drawing.size}});
    } else if (shape.fill && shape.kind != ShapeKind::Path) {
        const Point size = boxOfPoints(outline).size();
        const double thinnest = std::abs(signedAreaOf(outline)) / std::max({size.x, size.y, 1.0});
        drawing.paints.push_back({regionsInside(outline), *shape.fill, std::max(thinnest, 1.0)});
    }
    if (stroked) {
        drawing.paints.push_back({regionsAlong(outline, shape.kind != ShapeKind::Path, shape.strokeWidth),
                                  *shape.stroke, shape.strokeWidth});
    }
    return maker.finish(drawing);
}

} // namespace diorama
