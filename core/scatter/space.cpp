#include "core/scatter/space.h"

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

/// The cosine and sine by Taylor's series, since C libraries differ in their last bits.
Point direction(double angle)
{
    constexpr double kTurn = 2 * std::numbers::pi;
    const double x = angle - kTurn * std::floor(angle / kTurn + 0.5);
    Point sum(1);
    for (int n = 28; n > 0; n -= 2)
        sum = 1.0 - sum * (x * x) / Point(n * (n - 1), n * (n + 1));
    return {sum.x, sum.y * x};
}

double determinantOf(const glm::dmat2& axes)
{
    return axes[0].x * axes[1].y - axes[1].x * axes[0].y;
}

} // namespace

AreaMap AreaMap::of(Point position, double rotation, Point scale)
{
    const Point right = direction(rotation);
    return {{right * scale.x, Point(-right.y, right.x) * scale.y}, position};
}

Box AreaMap::map(const Box& box) const
{
    Box mapped;
    if (!box.empty()) {
        for (const Point corner :
             {box.min, box.max, Point(box.min.x, box.max.y), Point(box.max.x, box.min.y)})
            mapped.add(map(corner));
    }
    return mapped;
}

std::optional<AreaMap> AreaMap::inverse() const
{
    const double determinant = determinantOf(axes);
    if (!std::isnormal(determinant))
        return std::nullopt;
    const glm::dmat2 back = glm::dmat2(axes[1].y, -axes[0].y, -axes[1].x, axes[0].x) / determinant;
    return AreaMap{back, -(back * origin)};
}

double AreaMap::magnification() const
{
    return std::sqrt(std::abs(determinantOf(axes)));
}

AreaMap parentSpace(const Scene& scene, ObjectKey key)
{
    AreaMap space;
    for (ObjectKey at = scene.placement(key).parent; at != kNoObject; at = scene.placement(at).parent) {
        const Object& group = scene.object(at);
        space = AreaMap::of(group.position(), group.rotation, {group.scaleX, group.scaleY}) * space;
    }
    return space;
}

AreaMap areaSpace(const Scene& scene, ObjectKey scatter)
{
    return parentSpace(scene, scatter) * AreaMap::of(scene.object(scatter).position());
}

} // namespace diorama
