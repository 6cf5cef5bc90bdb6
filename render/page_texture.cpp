#include "render/page_texture.h"

#include <utility>

namespace diorama {

void PageTexture::Upload::bind(int unit, gl::Enum wantedMin, gl::Enum wantedMag)
{
    if (minFilter != wantedMin || magFilter != wantedMag) {
        gl::Device& device = texture.device();
        texture.edit(unit);
        device.TexParameteri(gl::kTexture2d, gl::kTextureMinFilter, static_cast<int>(minFilter = wantedMin));
        device.TexParameteri(gl::kTexture2d, gl::kTextureMagFilter, static_cast<int>(magFilter = wantedMag));
    }
    texture.bind(unit);
}

PageTexture::Sampling PageTexture::bind(int unit, bool pixelArt, bool far)
{
    if (drawn_) {
        drawn_->texture().bind(unit);
        return {};
    }
    const gl::Enum magFilter =
        pixelArt || page_->filter == TextureFilter::Nearest ? gl::kNearest : gl::kLinear;
    const gl::Enum minFilter = far ? gl::kLinearMipmapLinear : magFilter;
    if (prepareCompressed(unit, far)) {
        compressed_.bind(unit, minFilter, magFilter);
        const bool straight = page_->compressed.straightAlpha;
        const bool atlas = page_->compressed.atlasSize.has_value();
        return {straight, atlas, (straight || atlas) && magFilter == gl::kLinear};
    }
    if (preparePlain(unit, far))
        plain_.bind(unit, minFilter, magFilter);
    return {};
}

void PageTexture::bindPlainly(int unit, bool pixelArt)
{
    if (const Sampling sampling = bind(unit, pixelArt, false); sampling.straight || sampling.atlas)
        bind(unit, pixelArt, true);
}

bool PageTexture::prepareCompressed(int unit, bool far)
{
    const CompressedPixels& blocks = page_->compressed;
    const glm::ivec2 size = blocks.atlasSize.value_or(glm::ivec2(page_->width, page_->height));
    // An atlas's own mipmaps mix its frames.
    const int levels =
        std::min(static_cast<int>(blocks.levels.size()), blocks.atlasSize ? 1 : kMaxMipLevel + 1);
    const bool servesFromAfar = page_->pixels.empty() || (levels > kMaxMipLevel && !blocks.straightAlpha);
    if (blocks.empty() || formatRefused_ || (far && !servesFromAfar))
        return false;
    if (compressed_.done)
        return true;

    // Trying is the one sure way to ask: drivers take formats that they do not list.
    gl::Device& device = compressed_.texture.device();
    compressed_.texture.edit(unit);
    device.GetError();
    for (int level = 0; level < levels; ++level) {
        device.CompressedTexImage2D(
            gl::kTexture2d, level, blocks.format, std::max(1, size.x >> level), std::max(1, size.y >> level),
            0, static_cast<int>(blocks.levels[level].size()), blocks.levels[level].data());
    }
    device.TexParameteri(gl::kTexture2d, gl::kTextureMaxLevel, levels - 1);
    formatRefused_ = device.GetError() != 0;
    return compressed_.done = !formatRefused_;
}

bool PageTexture::preparePlain(int unit, bool far)
{
    gl::Device& device = plain_.texture.device();
    if (page_->pixels.empty()) {
        device.fail("this GPU does not take the level's compressed pictures; export them as PNG");
        return false;
    }
    if (!plain_.done)
        plain_.done =
            plain_.texture.allocate(unit, page_->width, page_->height, gl::kRgba8, page_->pixels.data());
    if (plain_.done && far && !std::exchange(hasMipmaps_, true)) {
        plain_.texture.edit(unit);
        device.TexParameteri(gl::kTexture2d, gl::kTextureMaxLevel, kMaxMipLevel);
        device.GenerateMipmap(gl::kTexture2d);
    }
    return plain_.done;
}

} // namespace diorama
