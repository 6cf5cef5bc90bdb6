#pragma once

#include "render/framebuffer.h"
#include "render/gl/program.h"
#include "render/renderer.h"

namespace diorama {

/// Counts the sprites on each pixel in a framebuffer of its own, and shows the counts as colours.
class HeatMap {
public:
    /// A layer's shader that adds one to the count.
    static constexpr std::string_view kCountingStep =
        "vec4 dioramaShade(vec2 pixel, vec4 color) { return vec4(1.0 / 255.0); }\n";

    HeatMap(gl::Device& device, glm::ivec2 size);

    /// Where to draw, with `kCountingStep` and adding.
    Target counts() const { return {counts_.name(), 0, 0, counts_.size().x, counts_.size().y}; }
    bool usable() const { return counts_.usable(); }
    /// `target` is of the same size. A vertex array must be bound.
    void show(const Target& target);

private:
    gl::Device& device_;
    Framebuffer counts_;
    gl::Program program_;
};

} // namespace diorama
