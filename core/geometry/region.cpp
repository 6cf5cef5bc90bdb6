#include "core/geometry/region.h"

#include <polyclipping/clipper.hpp>

#include <cmath>

namespace diorama {
namespace {

namespace clipper = ClipperLib;

constexpr double kUnits = 4096;
constexpr double kMiterLimit = 4;
constexpr double kArcTolerance = 0.04;

clipper::Path pathOf(std::span<const Point> points)
{
    clipper::Path path;
    for (const Point point : points)
        path.emplace_back(std::llround(point.x * kUnits), std::llround(point.y * kUnits));
    return path;
}

std::vector<Point> ringOf(const clipper::Path& path)
{
    std::vector<Point> ring;
    for (const clipper::IntPoint& point : path)
        ring.push_back(Point(point.X, point.Y) / kUnits);
    return ring;
}

std::vector<Region> unionOf(const clipper::Paths& paths)
{
    // Rounding a crossing can make new ones, which the second pass resolves.
    clipper::Paths merged;
    clipper::Clipper merger;
    merger.AddPaths(paths, clipper::ptSubject, true);
    merger.Execute(clipper::ctUnion, merged, clipper::pftNonZero);
    clipper::SimplifyPolygons(merged, clipper::pftPositive);
    std::vector<std::vector<Point>> rings;
    std::ranges::transform(merged, std::back_inserter(rings), ringOf);
    const auto holes = std::stable_partition(rings.begin(), rings.end(),
                                             [](const auto& ring) { return signedAreaOf(ring) > 0; });

    std::vector<Region> regions;
    for (auto ring = rings.begin(); ring != holes; ++ring)
        regions.push_back({{std::move(*ring)}});
    std::ranges::stable_sort(regions, {},
                             [](const Region& region) { return signedAreaOf(region.rings.front()); });
    // Clipper's own tree can give a hole to the wrong one of several outlines that touch.
    for (std::vector<Point>& hole : std::span(holes, rings.end())) {
        const auto owner = std::ranges::find_if(regions, [&](const Region& region) {
            return encloses(region.rings.front(), (hole[0] + hole[1]) / 2.0);
        });
        if (owner != regions.end())
            owner->rings.push_back(std::move(hole));
    }
    return regions;
}

} // namespace

std::vector<Point> Region::vertices() const
{
    std::vector<Point> all;
    for (const std::vector<Point>& ring : rings)
        all.insert(all.end(), ring.begin(), ring.end());
    return all;
}

std::vector<Region> regionsInside(std::span<const Point> polygon)
{
    return unionOf({pathOf(polygon)});
}

std::vector<Region> regionsAlong(std::span<const Point> line, bool closed, double width)
{
    closed = closed && line.size() > 2;
    clipper::ClipperOffset pen(kMiterLimit, kArcTolerance * kUnits);
    pen.AddPath(pathOf(line), closed ? clipper::jtMiter : clipper::jtRound,
                closed ? clipper::etClosedLine : clipper::etOpenRound);
    clipper::Paths covered;
    pen.Execute(covered, width / 2 * kUnits);
    return unionOf(covered);
}

} // namespace diorama
