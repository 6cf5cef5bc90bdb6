#pragma once

#include "render/gl/texture.h"
#include "render/renderer.h"

namespace diorama {

/// A framebuffer to draw into and read back. Making one changes GL state, so make it before the renderer's
/// first draw or call `Renderer::forgetState`.
class Offscreen {
public:
    Offscreen(const GlLoader& loader, int width, int height);
    ~Offscreen();

    /// Empty if it can be used.
    const std::string& failure() const { return device_.failure; }
    const Target& target() const { return target_; }
    /// Waits until all that was drawn is done.
    void finish() const { device_.Finish(); }
    /// Premultiplied RGBA, top row first.
    std::vector<std::uint8_t> pixels() const;
    /// What the driver calls the GPU.
    std::string gpuName() const { return device_.GetString(gl::kRenderer); }

private:
    gl::Device device_;
    gl::Texture color_{device_};
    Target target_;
};

} // namespace diorama
