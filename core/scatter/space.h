#pragma once

#include "core/scene/scene.h"

#include <glm/mat2x2.hpp>

namespace diorama {

/// A map from one plane to another, with the same bits on every machine.
struct AreaMap {
    glm::dmat2 axes{1};
    Point origin{0};

    static AreaMap of(Point position, double rotation = 0, Point scale = Point(1));
    Point map(Point p) const { return origin + axes * p; }
    Box map(const Box& box) const;
    /// `inner` and then this.
    AreaMap operator*(const AreaMap& inner) const { return {axes * inner.axes, map(inner.origin)}; }
    /// None if it flattens the plane.
    std::optional<AreaMap> inverse() const;
    /// How much it stretches lengths, on average.
    double magnification() const;
    bool operator==(const AreaMap&) const = default;
};

/// From the coordinates that an object's own position is in to the world's, with its groups at rest.
AreaMap parentSpace(const Scene& scene, ObjectKey key);
/// From a scatter's area to the world.
AreaMap areaSpace(const Scene& scene, ObjectKey scatter);

} // namespace diorama
