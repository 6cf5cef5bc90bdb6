#pragma once

#include "app/headless/headless_context.h"
#include "core/art/picture.h"
#include "render/offscreen.h"

namespace diorama {

/// For the failure of a renderer or a framebuffer.
Error drawingError(const std::string& reason);

/// Draws levels into a picture of one size, with no window.
class Studio {
public:
    static Result<std::unique_ptr<Studio>> create(int width, int height);

    /// Waits until the frame is finished.
    Result<> draw(const Level& level, const Camera& camera, double time, const DrawOptions& options = {});
    /// The last frame, with straight alpha.
    Picture picture() const;

    Renderer& renderer() { return renderer_; }
    const Offscreen& offscreen() const { return offscreen_; }
    Point size() const { return {offscreen_.target().width, offscreen_.target().height}; }

    Studio(std::unique_ptr<HeadlessContext> context, int width, int height);

private:
    std::unique_ptr<HeadlessContext> context_;
    Offscreen offscreen_;
    Renderer renderer_;
};

} // namespace diorama
