#include "render/page_texture.h"

#include <utility>

namespace diorama {

void PageTexture::bind(int unit, bool pixelArt, bool far)
{
    gl::Device& device = texture_.device();
    if (!uploaded_)
        uploaded_ = texture_.allocate(unit, page_->width, page_->height, gl::kRgba8, page_->pixels.data());
    if (!uploaded_)
        return;
    if (far && !std::exchange(hasMipmaps_, true)) {
        texture_.edit(unit);
        device.TexParameteri(gl::kTexture2d, gl::kTextureMaxLevel, kMaxMipLevel);
        device.GenerateMipmap(gl::kTexture2d);
    }

    const gl::Enum magFilter =
        pixelArt || page_->filter == TextureFilter::Nearest ? gl::kNearest : gl::kLinear;
    const gl::Enum minFilter = far ? gl::kLinearMipmapLinear : magFilter;
    if (minFilter != minFilter_ || magFilter != magFilter_) {
        texture_.edit(unit);
        device.TexParameteri(gl::kTexture2d, gl::kTextureMinFilter, static_cast<int>(minFilter_ = minFilter));
        device.TexParameteri(gl::kTexture2d, gl::kTextureMagFilter, static_cast<int>(magFilter_ = magFilter));
    }
    texture_.bind(unit);
}

} // namespace diorama
