#include "render/offscreen.h"

namespace diorama {

Offscreen::Offscreen(const GlLoader& loader, int width, int height)
    : device_(loader), target_{0, 0, 0, width, height}
{
    if (!color_.allocate(0, width, height, gl::kRgba8, nullptr))
        return;
    device_.setTexture(0, 0);
    device_.GenFramebuffers(1, &target_.framebuffer);
    device_.setFramebuffer(target_.framebuffer);
    device_.FramebufferTexture2D(gl::kDrawFramebuffer, gl::kColorAttachment0, gl::kTexture2d, color_.name(),
                                 0);
    if (device_.CheckFramebufferStatus(gl::kDrawFramebuffer) != gl::kFramebufferComplete)
        device_.fail("the GPU cannot draw into a picture of this size");
}

Offscreen::~Offscreen()
{
    device_.DeleteFramebuffers(1, &target_.framebuffer);
}

std::vector<std::uint8_t> Offscreen::pixels() const
{
    const std::ptrdiff_t row = std::ptrdiff_t{4} * target_.width;
    std::vector<std::uint8_t> pixels(row * target_.height);
    device_.BindFramebuffer(gl::kReadFramebuffer, target_.framebuffer);
    device_.ReadPixels(0, 0, target_.width, target_.height, gl::kRgba, gl::kUnsignedByte, pixels.data());
    for (int y = 0; y < target_.height / 2; ++y)
        std::swap_ranges(pixels.begin() + y * row, pixels.begin() + (y + 1) * row,
                         pixels.end() - (y + 1) * row);
    return pixels;
}

} // namespace diorama
