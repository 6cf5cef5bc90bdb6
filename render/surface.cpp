#include "render/surface.h"

#include "core/level/pose.h"

#include <glm/glm.hpp>

#include <cmath>

namespace diorama {
namespace {

PixelMap stageToPixels(const Camera& camera, Point scale)
{
    const double sine = std::sin(camera.rotation) * camera.zoom;
    const double cosine = std::cos(camera.rotation) * camera.zoom;
    const glm::dmat2 axes(Point(cosine, -sine) * scale, Point(sine, cosine) * scale);
    return {axes, camera.size / 2.0 * scale - axes * camera.center()};
}

} // namespace

PixelMap PixelMap::inverse() const
{
    const glm::dmat2 back = glm::determinant(axes) == 0 ? glm::dmat2(0) : glm::inverse(axes);
    return {back, -(back * offset)};
}

Box PixelMap::around(const Box& box) const
{
    Box result;
    for (const Point corner : {box.min, box.max, Point(box.min.x, box.max.y), Point(box.max.x, box.min.y)})
        result.add((*this)(corner));
    return result;
}

Box intersection(const Box& a, const Box& b)
{
    const Box both{glm::max(a.min, b.min), glm::min(a.max, b.max)};
    return both.min.x < both.max.x && both.min.y < both.max.y ? both : Box{};
}

Box snappedOut(const Box& box, double step)
{
    return {glm::floor(box.min / step) * step, glm::ceil(box.max / step) * step};
}

PixelMap Surface::fromFragment() const
{
    return {{step, 0, 0, -step}, {region.min.x - target.x * step, region.max.y + target.y * step}};
}

Target Surface::targetOf(const Box& part) const
{
    const auto pixels = [&](double length) { return static_cast<int>(std::lround(length / step)); };
    return {target.framebuffer, target.x + pixels(part.min.x - region.min.x),
            target.y + pixels(region.max.y - part.max.y), pixels(part.size().x), pixels(part.size().y)};
}

Sight::Sight(const Camera& camera, const Camera& wholeView, const Target& target, double time)
    : camera_(camera), wholeView_(wholeView), time_(SplitTime(time).wrapped()),
      scale_(Point(target.width, target.height) / camera.size), fromStage_(stageToPixels(camera, scale_))
{
    const PixelMap screenToStage = stageToPixels(wholeView, Point(1)).inverse();
    const Point corner = glm::round(fromStage_(screenToStage.offset));
    fromStage_.offset -= corner;
    toStage_ = fromStage_.inverse();
    fromScreen_ = fromStage_ * screenToStage;
    surface_ = {target, {-corner, Point(target.width, target.height) - corner}};
}

Window Sight::windowOf(const Box& region) const
{
    return {toStage_.around(region.grown(1)), camera_.position, time_};
}

DrawingContext Sight::contextOf(gl::Device& device, const Surface& surface) const
{
    Camera camera = camera_;
    if (surface.region != surface_.region) {
        camera.size = surface.region.size() / scale_;
        camera.pan += toStage_.axes * (surface.region.center() - surface_.region.center()) +
                      (camera_.size - camera.size) / 2.0;
    }
    return {device, surface.target, camera, time_, surface.multiply};
}

} // namespace diorama
