#include "render/drawing_context.h"

#include "core/level/layout.h"
#include "core/level/pose.h"

#include <cmath>

namespace diorama {
namespace {

Point cellOf(Point position)
{
    return {std::round(position.x / layout::kCellSize), std::round(position.y / layout::kCellSize)};
}

} // namespace

DrawingContext::DrawingContext(gl::Device& device, const Target& target, const Camera& camera, double time,
                               gl::Mix multiply)
    : device_(device), target_(target), multiply_(multiply)
{
    const SplitTime split(time);
    window_ = {camera.stageBox().grown(1 / camera.zoom), camera.position, split.wrapped()};

    // The shader works in the target's pixels, so that pixel art snaps to them at any display scale.
    const Point pixels(target.width, target.height);
    const Point scale = pixels / camera.size * camera.zoom;
    const double sine = std::sin(camera.rotation);
    const double cosine = std::cos(camera.rotation);
    constexpr double kCell = layout::kCellSize;
    const Point cell = cellOf(camera.position);
    const Point centerCell = cellOf(camera.center()) * kCell;
    view_ = {Texel(cell, camera.position - cell * kCell), Texel(centerCell, camera.center() - centerCell),
             Texel(Point(cosine, -sine) * scale, Point(sine, cosine) * scale),
             Texel(pixels / 2.0, scale.x, 1),
             Texel(split.whole & ~0xFFFF, split.whole & 0xFFFF, split.fraction, 0)};
}

void DrawingContext::use() const
{
    device_.setFramebuffer(target_.framebuffer);
    device_.setArea(target_.x, target_.y, target_.width, target_.height);
}

void DrawingContext::clear(Color color) const
{
    use();
    const float scale = static_cast<float>(color.a) / (255 * 255);
    device_.setClearColor({color.r * scale, color.g * scale, color.b * scale, 255 * scale});
    device_.Clear(gl::kColorBufferBit);
}

void DrawingContext::clearToFactorOne() const
{
    use();
    device_.setClearColor({1, 1, 1, 0});
    device_.Clear(gl::kColorBufferBit);
}

void DrawingContext::beginDraw(Blend blend) const
{
    use();
    device_.setMix(blend == Blend::Multiply ? multiply_ : gl::mixOf(blend));
}

SpriteProgram::ViewUniforms DrawingContext::uniforms(float alpha, std::size_t firstSprite) const
{
    SpriteProgram::ViewUniforms view = view_;
    view[3].w = alpha;
    view[4].w = packBits(static_cast<std::uint32_t>(firstSprite));
    return view;
}

} // namespace diorama
