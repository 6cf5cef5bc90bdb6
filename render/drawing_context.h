#pragma once

#include "render/renderer.h"
#include "render/sprite_program.h"

namespace diorama {

/// Where a frame goes and how it looks at the level: a framebuffer's rectangle, a camera and a moment.
class DrawingContext {
public:
    DrawingContext(gl::Device& device, const Target& target, const Camera& camera, double time,
                   gl::Mix multiply = gl::Mix::Multiply);

    void clear(Color color) const;
    /// White with no alpha, for `Mix::MultiplyApart`.
    void clearToFactorOne() const;
    /// Sets the state for a draw call into it.
    void beginDraw(Blend blend) const;

    /// What must be drawn, with room for a snapped or filtered edge.
    const Window& window() const { return window_; }
    double zoom() const { return view_[3].z; }
    SpriteProgram::ViewUniforms uniforms(float alpha, std::size_t firstSprite) const;

private:
    void use() const;

    gl::Device& device_;
    Target target_;
    gl::Mix multiply_; ///< Stands for `Blend::Multiply`.
    Window window_;
    SpriteProgram::ViewUniforms view_;
};

} // namespace diorama
