#pragma once

#include "core/level/page.h"
#include "render/framebuffer.h"

#include <memory>

namespace diorama {

/// Mipmaps are used when the camera's zoom is under this. A sprite's own scale never brings them in, so that
/// it stays as sharp as in Phaser.
inline constexpr double kMipmapZoom = 0.5;

/// A page on the GPU. It is uploaded when first drawn, and gets mipmaps when first seen from afar. A
/// compressed page stays so if the GPU takes its format; its plain pixels serve otherwise, and from afar if
/// it has no fit mipmaps of its own.
class PageTexture {
public:
    /// What the shader has to do itself for a compressed page.
    struct Sampling {
        bool straight = false;
        bool atlas = false;
        bool filtered = false;
    };

    PageTexture(gl::Device& device, std::shared_ptr<const Page> page)
        : plain_(device), compressed_(device), page_(std::move(page))
    {
    }

    const std::shared_ptr<const Page>& page() const { return page_; }
    Sampling bind(int unit, bool pixelArt, bool far);
    /// In a form that needs nothing of the shader, which must read the first mip level.
    void bindPlainly(int unit, bool pixelArt);
    /// A page with a longer side is halved until it fits.
    void limitSide(int side);
    /// On the GPU.
    std::size_t bytes() const { return plain_.bytes + compressed_.bytes; }
    /// For a drawn texture. Null goes back to the page.
    void showInstead(std::shared_ptr<const Framebuffer> drawn) { drawn_ = std::move(drawn); }

private:
    struct Upload {
        explicit Upload(gl::Device& device) : texture(device) {}
        void bind(int unit, gl::Enum wantedMin, gl::Enum wantedMag);

        gl::Texture texture;
        bool done = false;
        std::size_t bytes = 0;
        gl::Enum minFilter = gl::kNearest;
        gl::Enum magFilter = gl::kNearest;
    };

    bool prepareCompressed(int unit, bool far);
    bool preparePlain(int unit, bool far);

    Upload plain_;
    Upload compressed_;
    std::shared_ptr<const Page> page_;
    std::shared_ptr<const Framebuffer> drawn_;
    int mostSide_ = 0;
    int halvings_ = 0;
    bool formatRefused_ = false;
    bool hasMipmaps_ = false;
};

} // namespace diorama
