#include "tests/support/filter_reference.h"

#include <glm/glm.hpp>

#include <cmath>

namespace diorama::test {

Plane::Plane(glm::ivec2 size, const std::function<Rgba(Point)>& colorAt) : size_(size)
{
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            pixels_.push_back(glm::clamp(colorAt({x + 0.5, y + 0.5}), 0.0, 1.0));
    }
}

Plane Plane::box(glm::ivec2 size, const Box& box, const Rgba& color)
{
    return {size, [&](Point point) { return box.contains(point) ? color : Rgba(0); }};
}

Rgba Plane::pixel(int x, int y) const
{
    return x < 0 || y < 0 || x >= size_.x || y >= size_.y ? Rgba(0) : pixels_[y * size_.x + x];
}

Rgba Plane::at(Point point) const
{
    const glm::ivec2 first(glm::floor(point - 0.5));
    const Point share = point - 0.5 - Point(first);
    return glm::mix(glm::mix(pixel(first.x, first.y), pixel(first.x + 1, first.y), share.x),
                    glm::mix(pixel(first.x, first.y + 1), pixel(first.x + 1, first.y + 1), share.x), share.y);
}

Plane Plane::mapped(const std::function<Rgba(const Rgba&, Point)>& change) const
{
    return {size_, [&](Point point) { return change(at(point), point); }};
}

Plane Plane::over(const Plane& below) const
{
    return mapped([&](const Rgba& color, Point point) { return color + below.at(point) * (1 - color.a); });
}

Picture Plane::on(Color background) const
{
    Picture picture = Picture::blank(size_.x, size_.y);
    for (int index = 0; const Rgba& color : pixels_) {
        const glm::dvec3 behind(background.r, background.g, background.b);
        const glm::u8vec3 bytes(glm::min(glm::dvec3(color) * 255.0 + behind * (1 - color.a), 255.0) + 0.5);
        picture.setColor(index % size_.x, index / size_.x, {bytes.r, bytes.g, bytes.b});
        ++index;
    }
    return picture;
}

Plane Plane::blurred(Point deviation) const
{
    Plane result = *this;
    for (const int axis : {0, 1}) {
        std::vector<double> weights{1};
        for (int away = 1; away <= 4 * deviation[axis]; ++away)
            weights.push_back(std::exp(-away * away / (2 * deviation[axis] * deviation[axis])));
        result = Plane(size_, [&](Point point) {
            Rgba sum(0);
            double total = 0;
            for (auto away = static_cast<int>(1 - std::ssize(weights)); away < std::ssize(weights); ++away) {
                glm::ivec2 from(point);
                from[axis] += away;
                sum += result.pixel(from.x, from.y) * weights[std::abs(away)];
                total += weights[std::abs(away)];
            }
            return sum / total;
        });
    }
    return result;
}

Plane Plane::glowing(double radius, double strength, double inner, const Rgba& color) const
{
    const Plane soft = blurred(Point(radius));
    const Plane lit = mapped([&](const Rgba& own, Point point) {
        return glm::mix(own, color * own.a, std::min(1.0, inner * (1 - soft.at(point).a)));
    });
    return lit.over(
        soft.mapped([&](const Rgba& own, Point) { return color * std::min(1.0, own.a * strength); }));
}

Plane Plane::blooming(double radius, double strength, double threshold) const
{
    const Plane light =
        mapped([&](const Rgba& own, Point) {
            const double peak = std::max({own.r, own.g, own.b});
            return peak > threshold ? own / peak * (peak - threshold) / (1 - threshold) : Rgba(0);
        }).blurred(Point(radius));
    return mapped(
        [&](const Rgba& own, Point point) { return own + Rgba(glm::dvec3(light.at(point)) * strength, 0); });
}

Plane Plane::shadowed(Point offset, double radius, const Rgba& color) const
{
    const Plane soft = blurred(Point(radius));
    return over({size_, [&](Point point) { return color * soft.at(point - offset).a; }});
}

Plane Plane::outlined(double width, const Rgba& color) const
{
    const int reach = static_cast<int>(width) + 1;
    return mapped([&](const Rgba& own, Point point) {
        double cover = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                if (const double alpha =
                        pixel(static_cast<int>(point.x) + x, static_cast<int>(point.y) + y).a;
                    alpha > 0)
                    cover = std::max(cover, alpha * std::clamp(width + 1 - std::hypot(x, y), 0.0, 1.0));
            }
        }
        return own + color * std::max(cover - own.a, 0.0);
    });
}

Plane Plane::pixelated(double size, Point origin) const
{
    return {size_, [&](Point point) {
                const Point corner = origin + glm::floor((point - origin) / size) * size;
                Rgba sum(0);
                for (const Point share :
                     {Point(0.25, 0.25), Point(0.75, 0.25), Point(0.25, 0.75), Point(0.75, 0.75)})
                    sum += at(corner + share * size);
                return sum / 4.0;
            }};
}

Rgba adjustedColor(const Rgba& color, double brightness, double contrast, double saturation, double hue)
{
    if (color.a == 0)
        return color;
    const double s = saturation;
    const double cosine = std::cos(hue);
    const double sine = std::sin(hue);
    // A row vector on the left takes these as they are written.
    const glm::dmat3 saturate(0.213 + 0.787 * s, 0.715 - 0.715 * s, 0.072 - 0.072 * s, 0.213 - 0.213 * s,
                              0.715 + 0.285 * s, 0.072 - 0.072 * s, 0.213 - 0.213 * s, 0.715 - 0.715 * s,
                              0.072 + 0.928 * s);
    const glm::dmat3 rotate(0.213 + cosine * 0.787 - sine * 0.213, 0.715 - cosine * 0.715 - sine * 0.715,
                            0.072 - cosine * 0.072 + sine * 0.928, 0.213 - cosine * 0.213 + sine * 0.143,
                            0.715 + cosine * 0.285 + sine * 0.140, 0.072 - cosine * 0.072 - sine * 0.283,
                            0.213 - cosine * 0.213 - sine * 0.787, 0.715 - cosine * 0.715 + sine * 0.715,
                            0.072 + cosine * 0.928 + sine * 0.072);
    const glm::dvec3 rgb =
        (glm::dvec3(color) / color.a * rotate * saturate * brightness - 0.5) * contrast + 0.5;
    return Rgba(glm::clamp(rgb, 0.0, 1.0), 1) * color.a;
}

} // namespace diorama::test
