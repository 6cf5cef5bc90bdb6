#include "core/art/codecs/texel_format.h"

#include <squish.h>

#include <array>
#include <bit>
#include <cmath>

namespace diorama {

namespace {

constexpr int kAstcBlocks[kAstcFootprints][2] = {{4, 4},  {5, 4},   {5, 5},   {6, 5},  {6, 6},
                                                 {8, 5},  {8, 6},   {8, 8},   {10, 5}, {10, 6},
                                                 {10, 8}, {10, 10}, {12, 10}, {12, 12}};

void copyPlainRows(const std::uint8_t* rows, std::size_t rowBytes, TexelFormat format, Picture& picture)
{
    const int red = format.encoding == Encoding::Bgra8 ? 2 : 0;
    for (int y = 0; y < picture.height; ++y) {
        const std::uint8_t* pixel = rows + y * rowBytes;
        for (int x = 0; x < picture.width; ++x, pixel += format.blockBytes)
            picture.setColor(x, y,
                             {pixel[red], pixel[1], pixel[2 - red],
                              format.blockBytes == 4 ? pixel[3] : std::uint8_t{255}});
    }
}

void decodeBc(const std::uint8_t* blocks, Encoding encoding, Picture& picture)
{
    const int kind = encoding == Encoding::Bc3   ? squish::kDxt5
                     : encoding == Encoding::Bc2 ? squish::kDxt3
                                                 : squish::kDxt1;
    squish::DecompressImage(picture.pixels.data(), picture.width, picture.height, blocks, kind);
    if (encoding == Encoding::Bc1Opaque)
        makeOpaque(picture);
}

Result<> decodeLevel(const TextureImage& image, Picture& picture)
{
    const std::string_view bytes = image.levels.front();
    switch (image.format.encoding) {
    case Encoding::Rgba8:
    case Encoding::Bgra8:
    case Encoding::Rgb8: {
        const std::size_t rowBytes = (image.format.bytesFor(picture.width, 1) + image.rowAlignment - 1) /
                                     image.rowAlignment * image.rowAlignment;
        if (bytes.size() < rowBytes * picture.height)
            return cutOff();
        copyPlainRows(unsignedBytes(bytes), rowBytes, image.format, picture);
        break;
    }
    case Encoding::Bc1Opaque:
    case Encoding::Bc1:
    case Encoding::Bc2:
    case Encoding::Bc3: decodeBc(unsignedBytes(bytes), image.format.encoding, picture); break;
    case Encoding::Etc2Rgb:
    case Encoding::Etc2Punch:
    case Encoding::Etc2Rgba: decodeEtc(unsignedBytes(bytes), image.format.encoding, picture); break;
    case Encoding::Astc: return decodeAstc(bytes, image.format, picture);
    case Encoding::Pvrtc:
        if (!std::has_single_bit(unsigned(picture.width)) || !std::has_single_bit(unsigned(picture.height)))
            return refuse(Text::tr("the sides of a PVRTC picture must be powers of two"));
        decodePvrtc(unsignedBytes(bytes), image.format.blockWidth, picture);
        break;
    }
    return {};
}

/// Scenes are drawn in sRGB values, as a PNG holds them.
void convertLinearLight(PictureFile& file)
{
    std::array<std::uint8_t, 256> encoded{};
    for (std::size_t value = 0; value < encoded.size(); ++value) {
        const double light = double(value) / 255;
        encoded[value] = std::uint8_t(std::lround(
            255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055)));
    }
    Picture& picture = file.frames.front();
    if (std::exchange(file.premultiplied, false))
        unpremultiply(picture);
    for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
        if (index % 4 != 3)
            picture.pixels[index] = encoded[picture.pixels[index]];
    }
}

CompressedPixels keptBlocks(const TextureImage& image)
{
    CompressedPixels kept{image.format.glFormat()};
    const int count = std::min({int(image.levels.size()), kMaxMipLevel + 1,
                                int(std::bit_width(std::uint64_t(std::max(image.width, image.height))))});
    for (int level = 0; level < count && kept.format != 0; ++level) {
        const std::size_t size = image.format.bytesFor(std::max(1, int(image.width >> level)),
                                                       std::max(1, int(image.height >> level)));
        if (image.levels[level].size() < size)
            break;
        const std::uint8_t* blocks = unsignedBytes(image.levels[level]);
        kept.levels.emplace_back(blocks, blocks + size);
    }
    return kept;
}

} // namespace

TexelFormat TexelFormat::of(Encoding encoding)
{
    if (encoding <= Encoding::Rgb8)
        return {encoding, 1, 1, encoding == Encoding::Rgb8 ? 3 : 4};
    const bool hasAlphaBlock =
        encoding == Encoding::Bc2 || encoding == Encoding::Bc3 || encoding == Encoding::Etc2Rgba;
    return {encoding, 4, 4, hasAlphaBlock ? 16 : 8};
}

TexelFormat TexelFormat::astc(int footprint)
{
    return {Encoding::Astc, kAstcBlocks[footprint][0], kAstcBlocks[footprint][1], 16};
}

TexelFormat TexelFormat::pvrtc(int bitsPerPixel)
{
    return {Encoding::Pvrtc, 16 / bitsPerPixel, 4, 8};
}

std::size_t TexelFormat::bytesFor(int width, int height) const
{
    const int leastBlocks = encoding == Encoding::Pvrtc ? 2 : 1;
    return std::size_t(std::max(leastBlocks, (width + blockWidth - 1) / blockWidth)) *
           std::max(leastBlocks, (height + blockHeight - 1) / blockHeight) * blockBytes;
}

std::uint32_t TexelFormat::glFormat() const
{
    if (encoding >= Encoding::Bc1Opaque && encoding <= Encoding::Bc3)
        return kGlFirstBc + int(encoding) - int(Encoding::Bc1Opaque);
    if (encoding >= Encoding::Etc2Rgb && encoding <= Encoding::Etc2Rgba)
        return kGlFirstEtc2 + 2 * (int(encoding) - int(Encoding::Etc2Rgb));
    for (int footprint = 0; footprint < kAstcFootprints && encoding == Encoding::Astc; ++footprint) {
        if (kAstcBlocks[footprint][0] == blockWidth && kAstcBlocks[footprint][1] == blockHeight)
            return kGlFirstAstc + footprint;
    }
    return 0;
}

tl::unexpected<Error> unsupportedFormat(std::string_view name)
{
    return refuse(
        Text::tr("its format, %1, is not supported; save it as BC1, BC3, ETC2 or ASTC, or use a PNG")
            .arg(name));
}

Result<PictureFile> decodeTextureImage(const TextureImage& image)
{
    if (const Result<> size = checkPictureSize(image.width, image.height); !size)
        return fail(size.error());
    if (image.levels.front().size() < image.format.bytesFor(int(image.width), int(image.height)))
        return cutOff();
    PictureFile file = stillPicture(Picture::blank(int(image.width), int(image.height)));
    if (const Result<> decoded = decodeLevel(image, file.frames.front()); !decoded)
        return fail(decoded.error());
    file.premultiplied = image.premultiplied;
    file.orientationKnown = image.upsideDown.has_value();
    file.upsideDown = image.upsideDown.value_or(false);
    if (file.upsideDown)
        flipVertically(file.frames.front());
    if (image.linearLight)
        convertLinearLight(file);
    else
        file.compressed = keptBlocks(image);
    return file;
}

} // namespace diorama
