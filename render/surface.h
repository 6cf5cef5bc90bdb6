#pragma once

// Filters work in *view pixels*: the target's pixels, y down, counted from the top left of the whole view.
// The tiles of one picture therefore share every grid.

#include "render/drawing_context.h"
#include "render/framebuffer.h"

#include <glm/mat2x2.hpp>

namespace diorama {

/// Keeps lines straight.
struct PixelMap {
    glm::dmat2 axes{1};
    Point offset{0};

    Point operator()(Point point) const { return axes * point + offset; }
    /// `first`, and then this.
    PixelMap operator*(const PixelMap& first) const { return {axes * first.axes, (*this)(first.offset)}; }
    /// Maps everything to zero if there is none.
    PixelMap inverse() const;
    /// Holds the four corners. The box must be finite.
    Box around(const Box& box) const;
};

Box intersection(const Box& a, const Box& b);
/// The least box with its sides on multiples of `step` that holds it.
Box snappedOut(const Box& box, double step);

/// Part of a framebuffer, and the view pixels that it shows.
struct Surface {
    Target target;
    Box region;
    double step = 1;                           ///< View pixels along one of its own.
    gl::Mix multiply = gl::Mix::Multiply;      ///< How sprites that multiply are drawn on it.
    std::shared_ptr<const Framebuffer> buffer; ///< Null for one that cannot be read.

    /// From `gl_FragCoord` to view pixels.
    PixelMap fromFragment() const;
    /// The part of `target` that shows `part` of the region, which must be on its grid.
    Target targetOf(const Box& part) const;
};

/// How a camera looks at a level, in view pixels.
class Sight {
public:
    Sight(const Camera& camera, const Camera& wholeView, const Target& target, double time);

    const Camera& wholeView() const { return wholeView_; }
    double time() const { return time_; }
    const Surface& surface() const { return surface_; }
    const PixelMap& fromStage() const { return fromStage_; }
    /// From the whole view's own units.
    const PixelMap& fromScreen() const { return fromScreen_; }

    Window windowOf(const Box& region) const;
    DrawingContext contextOf(gl::Device& device, const Surface& surface) const;

private:
    Camera camera_;
    Camera wholeView_;
    double time_;
    Point scale_; ///< Pixels for each of the camera's units.
    PixelMap fromStage_;
    PixelMap toStage_;
    PixelMap fromScreen_;
    Surface surface_;
};

} // namespace diorama
