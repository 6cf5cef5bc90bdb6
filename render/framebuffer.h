#pragma once

#include "render/gl/texture.h"

#include <memory>
#include <vector>

namespace diorama {

/// A texture that can be drawn into.
class Framebuffer {
public:
    Framebuffer(gl::Device& device, glm::ivec2 size, gl::Enum filter = gl::kLinear);
    ~Framebuffer();

    /// False, with the device's failure set, if the GPU could not make it.
    bool usable() const { return usable_; }
    gl::Name name() const { return name_; }
    const gl::Texture& texture() const { return texture_; }
    glm::ivec2 size() const { return size_; }
    std::size_t bytes() const { return std::size_t{4} * size_.x * size_.y; }

private:
    gl::Texture texture_;
    gl::Name name_ = 0;
    glm::ivec2 size_;
    bool usable_ = false;
};

/// Lends framebuffers, each for as long as a copy of its pointer lives. They keep whatever was last in them.
class FramebufferPool {
public:
    explicit FramebufferPool(gl::Device& device) : device_(device) {}

    /// Of at least that size, and not much more. Null if the GPU cannot make one.
    std::shared_ptr<const Framebuffer> lend(glm::ivec2 size);
    /// Ends a draw, and frees those that were not lent in the last `patience` draws.
    void age(int patience);
    std::size_t bytes() const;

private:
    struct Entry {
        std::shared_ptr<const Framebuffer> buffer;
        int idleDraws = 0;
    };

    gl::Device& device_;
    std::vector<Entry> entries_;
};

} // namespace diorama
