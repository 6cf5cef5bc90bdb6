#pragma once

#include "core/level/page.h"
#include "render/gl/texture.h"

#include <memory>

namespace diorama {

/// Mipmaps are used when the camera's zoom is under this. A sprite's own scale never brings them in, so that
/// it stays as sharp as in Phaser.
inline constexpr double kMipmapZoom = 0.5;

/// A page on the GPU. It is uploaded when first drawn, and gets mipmaps when first seen from afar.
class PageTexture {
public:
    PageTexture(gl::Device& device, std::shared_ptr<const Page> page)
        : texture_(device), page_(std::move(page))
    {
    }

    const std::shared_ptr<const Page>& page() const { return page_; }
    void bind(int unit, bool pixelArt, bool far);

private:
    gl::Texture texture_;
    std::shared_ptr<const Page> page_;
    bool uploaded_ = false;
    bool hasMipmaps_ = false;
    gl::Enum minFilter_ = gl::kNearest;
    gl::Enum magFilter_ = gl::kNearest;
};

} // namespace diorama
