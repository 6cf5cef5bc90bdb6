#include "core/geometry/polygon.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

/// The corners of `inner`, each rounded outwards by a quarter of an ellipse.
std::vector<Point> aroundCorners(const Box& inner, Point radii, double tolerance)
{
    constexpr double kQuarter = std::numbers::pi / 2;
    const double step = std::sqrt(8 * tolerance / std::max({radii.x, radii.y, 1e-9}));
    const int steps = static_cast<int>(std::clamp(std::ceil(kQuarter / step), 2.0, 255.0));
    std::vector<Point> points;
    for (const Point side : {Point(-1, -1), Point(1, -1), Point(1, 1), Point(-1, 1)}) {
        const Point corner(side.x < 0 ? inner.min.x : inner.max.x, side.y < 0 ? inner.min.y : inner.max.y);
        for (int at = 0; at <= steps; ++at) {
            const int turn = side.x == side.y ? at : steps - at;
            const Point way(std::sin(kQuarter * (steps - turn) / steps), std::sin(kQuarter * turn / steps));
            if (const Point point = corner + side * radii * way; points.empty() || point != points.back())
                points.push_back(point);
        }
    }
    if (points.size() > 1 && points.back() == points.front())
        points.pop_back();
    return points;
}

} // namespace

double signedAreaOf(std::span<const Point> polygon)
{
    double twice = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index)
        twice += turnOf(polygon[0], polygon[index - 1], polygon[index]);
    return twice / 2;
}

Box boxOfPoints(std::span<const Point> points)
{
    Box box;
    for (const Point point : points)
        box.add(point);
    return box;
}

bool encloses(std::span<const Point> polygon, Point p)
{
    int winding = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Point from = polygon[index];
        const Point to = polygon[(index + 1) % polygon.size()];
        if (from.y <= p.y && to.y > p.y && turnOf(from, to, p) > 0)
            ++winding;
        else if (from.y > p.y && to.y <= p.y && turnOf(from, to, p) < 0)
            --winding;
    }
    return winding != 0;
}

double segmentDistance(Point p, Point from, Point to)
{
    const Point along = to - from;
    const Point away = p - from;
    const double span = glm::dot(along, along);
    const double share = span > 0 ? std::clamp(glm::dot(away, along) / span, 0.0, 1.0) : 0;
    return glm::length(away - along * share);
}

std::optional<std::size_t> edgeNear(std::span<const Point> points, bool closed, Point p, double reach)
{
    std::optional<std::size_t> gap;
    for (std::size_t index = 1; index < points.size() + (closed ? 1 : 0); ++index) {
        const double distance = segmentDistance(p, points[index - 1], points[index % points.size()]);
        if (distance <= reach) {
            reach = distance;
            gap = index;
        }
    }
    return gap;
}

std::optional<std::pair<double, double>> clipSegment(Point from, Point to, const Box& box)
{
    double enter = 0;
    double exit = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double step = to[axis] == from[axis] ? 1e-12 : to[axis] - from[axis];
        const double low = (box.min[axis] - from[axis]) / step;
        const double high = (box.max[axis] - from[axis]) / step;
        enter = std::max(enter, std::min(low, high));
        exit = std::min(exit, std::max(low, high));
    }
    return enter <= exit ? std::optional(std::pair(enter, exit)) : std::nullopt;
}

std::vector<Point> ellipsePoints(const Box& box, double tolerance)
{
    return aroundCorners({box.center(), box.center()}, box.size() / 2.0, tolerance);
}

std::vector<Point> roundedBoxPoints(const Box& box, double radius, double tolerance)
{
    radius = std::min({radius, box.size().x / 2, box.size().y / 2});
    return aroundCorners(box.grown(-radius), Point(radius), tolerance);
}

} // namespace diorama
