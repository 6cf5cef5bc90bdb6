#pragma once

// The filters worked out on the CPU, straight from their definitions in docs/filters.md.

#include "core/art/picture.h"

#include <glm/vec4.hpp>

#include <functional>

namespace diorama::test {

using Rgba = glm::dvec4;

/// Premultiplied colours from 0 to 1, clear beyond the edges.
class Plane {
public:
    /// `colorAt` is given each pixel's middle.
    Plane(glm::ivec2 size, const std::function<Rgba(Point)>& colorAt);
    /// The pixels whose middles lie in the box.
    static Plane box(glm::ivec2 size, const Box& box, const Rgba& color);

    /// Between the four nearest pixels.
    Rgba at(Point point) const;
    Plane mapped(const std::function<Rgba(const Rgba&, Point)>& change) const;
    Plane over(const Plane& below) const;
    /// Over an opaque colour.
    Picture on(Color background) const;

    Plane blurred(Point deviation) const;
    Plane glowing(double radius, double strength, double inner, const Rgba& color) const;
    Plane blooming(double radius, double strength, double threshold) const;
    Plane shadowed(Point offset, double radius, const Rgba& color) const;
    Plane outlined(double width, const Rgba& color) const;
    Plane pixelated(double size, Point origin) const;

private:
    Rgba pixel(int x, int y) const;

    glm::ivec2 size_;
    std::vector<Rgba> pixels_;
};

/// By the matrices that CSS gives for `saturate` and `hue-rotate`.
Rgba adjustedColor(const Rgba& color, double brightness, double contrast, double saturation, double hue);

} // namespace diorama::test
