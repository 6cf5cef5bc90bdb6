#include "core/objects/drawing.h"
#include "core/objects/figures.h"
#include "core/objects/markers.h"
#include "core/objects/object_pieces.h"

namespace diorama {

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
