#include "render/gl/texture.h"

namespace diorama::gl {

Texture::~Texture()
{
    if (name_ != 0)
        device_.deleteTexture(name_);
}

void Texture::edit(int unit)
{
    const bool fresh = name_ == 0;
    if (fresh)
        device_.GenTextures(1, &name_);
    device_.editTexture(unit, name_);
    if (!fresh)
        return;
    device_.TexParameteri(kTexture2d, kTextureMinFilter, kNearest);
    device_.TexParameteri(kTexture2d, kTextureMagFilter, kNearest);
    device_.TexParameteri(kTexture2d, kTextureWrapS, kClampToEdge);
    device_.TexParameteri(kTexture2d, kTextureWrapT, kClampToEdge);
    device_.TexParameteri(kTexture2d, kTextureMaxLevel, 0);
}

bool Texture::allocate(int unit, int width, int height, Enum internalFormat, const void* pixels)
{
    if (std::max(width, height) > device_.maxTextureSize()) {
        device_.fail("a texture of " + std::to_string(width) + " by " + std::to_string(height) +
                     " is past this GPU's limit of " + std::to_string(device_.maxTextureSize()));
        return false;
    }
    edit(unit);
    device_.TexImage2D(kTexture2d, 0, internalFormat, width, height, 0,
                       internalFormat == kR32f ? kRed : kRgba,
                       internalFormat == kRgba8 ? kUnsignedByte : kFloat, pixels);
    return device_.hadMemory();
}

bool FloatTexture::reserve(std::size_t texels)
{
    if (texels <= capacity_)
        return false;
    const std::size_t wanted = texels + texels / 32 + 256;
    const std::size_t width = std::min(wanted, rowTexels_);
    const std::size_t neededRows = (texels + width - 1) / width;
    const std::size_t rows = std::max(
        neededRows, std::min<std::size_t>((wanted + width - 1) / width, texture_.device().maxTextureSize()));
    const bool allocated = texture_.allocate(unit_, static_cast<int>(width), static_cast<int>(rows),
                                             channels_ == 1 ? kR32f : kRgba32f, nullptr);
    capacity_ = allocated ? width * rows : 0;
    return true;
}

std::size_t FloatTexture::write(std::size_t firstTexel, std::size_t texels, const void* floats)
{
    if (texels == 0 || !holds(firstTexel + texels))
        return 0;
    texture_.edit(unit_);
    const std::size_t texelBytes = channels_ * sizeof(float);
    for (std::size_t done = 0; done < texels;) {
        const std::size_t column = (firstTexel + done) % rowTexels_;
        const std::size_t width = std::min(texels - done, rowTexels_ - column);
        const std::size_t rows = width == rowTexels_ ? (texels - done) / rowTexels_ : 1;
        texture_.device().TexSubImage2D(
            kTexture2d, 0, static_cast<int>(column), static_cast<int>((firstTexel + done) / rowTexels_),
            static_cast<int>(width), static_cast<int>(rows), channels_ == 1 ? kRed : kRgba, kFloat,
            static_cast<const std::byte*>(floats) + done * texelBytes);
        done += width * rows;
    }
    return texels * texelBytes;
}

} // namespace diorama::gl
