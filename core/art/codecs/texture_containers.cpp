#include "core/art/codecs/decompress.h"
#include "core/art/codecs/texel_format.h"
#include "core/level/page_ktx.h"

#include <charconv>

namespace diorama {

namespace {

/// Which of `count` runs of `span` codes from `first` holds `code`.
std::optional<int> placeIn(std::uint64_t code, std::uint64_t first, std::uint64_t count,
                           std::uint64_t span = 1)
{
    return code >= first && code < first + count * span ? std::optional(int((code - first) / span))
                                                        : std::nullopt;
}

TexelFormat after(Encoding first, int steps)
{
    return TexelFormat::of(Encoding(int(first) + steps));
}

std::string hexadecimal(std::uint64_t code)
{
    char digits[16];
    return "0x" + std::string(digits, std::to_chars(digits, std::end(digits), code, 16).ptr);
}

// A format marked sRGB holds the very values that we draw with, so each reads as its plain twin.
Result<TexelFormat> glFormatOf(const Ktx1File& file)
{
    constexpr std::uint32_t kUnsignedByte = 0x1401;
    const std::uint32_t code = file.internalFormat;
    if (file.type == kUnsignedByte && (file.format == 0x1907 || file.format == 0x8C40))
        return TexelFormat::of(Encoding::Rgb8);
    if (file.type == kUnsignedByte &&
        (file.format == 0x1908 || file.format == 0x8C42 || file.format == 0x80E1))
        return TexelFormat::of(file.format == 0x80E1 ? Encoding::Bgra8 : Encoding::Rgba8);
    for (const std::uint32_t first : {kGlFirstBc, 0x8C4CU}) {
        if (const std::optional<int> place = placeIn(code, first, 4))
            return after(Encoding::Bc1Opaque, *place);
    }
    if (const std::optional<int> place = placeIn(code == 0x8D64 ? kGlFirstEtc2 : code, kGlFirstEtc2, 3, 2))
        return after(Encoding::Etc2Rgb, *place);
    for (const std::uint32_t first : {kGlFirstAstc, 0x93D0U}) {
        if (const std::optional<int> place = placeIn(code, first, kAstcFootprints))
            return TexelFormat::astc(*place);
    }
    if (const std::optional<int> place = placeIn(code, 0x8C00, 4))
        return TexelFormat::pvrtc(*place % 2 == 0 ? 4 : 2);
    if (const std::optional<int> place = placeIn(code, 0x8A54, 4))
        return TexelFormat::pvrtc(*place % 2 == 0 ? 2 : 4);
    return unsupportedFormat(placeIn(code, 0x8E8C, 2)   ? "BC7"
                             : placeIn(code, 0x8E8E, 2) ? "BC6H"
                             : placeIn(code, 0x8DBB, 4) ? "BC4/BC5"
                             : placeIn(code, 0x9137, 2) ? "PVRTC2"
                                                        : "OpenGL " + hexadecimal(code));
}

Result<TexelFormat> vulkanFormatOf(std::uint64_t code)
{
    if (code == 23 || code == 29)
        return TexelFormat::of(Encoding::Rgb8);
    if (code == 37 || code == 43)
        return TexelFormat::of(Encoding::Rgba8);
    if (code == 44 || code == 50)
        return TexelFormat::of(Encoding::Bgra8);
    if (const std::optional<int> place = placeIn(code, 131, 4, 2))
        return after(Encoding::Bc1Opaque, *place);
    if (const std::optional<int> place = placeIn(code, 147, 3, 2))
        return after(Encoding::Etc2Rgb, *place);
    if (const std::optional<int> place = placeIn(code, 157, kAstcFootprints, 2))
        return TexelFormat::astc(*place);
    if (const std::optional<int> place = placeIn(code, 1000054000, 8); place && *place % 4 < 2)
        return TexelFormat::pvrtc(*place % 2 == 0 ? 2 : 4);
    return unsupportedFormat(code == 0               ? "Basis Universal"
                             : placeIn(code, 139, 4) ? "BC4/BC5"
                             : placeIn(code, 143, 2) ? "BC6H"
                             : placeIn(code, 145, 2) ? "BC7"
                                                     : "VkFormat " + std::to_string(code));
}

Result<TexelFormat> pvrFormatOf(std::string_view field)
{
    using namespace std::string_view_literals;
    const std::uint64_t code = numberAt(field, 0, 8);
    if (field == "rgba\b\b\b\b" || field == "bgra\b\b\b\b")
        return TexelFormat::of(field.front() == 'r' ? Encoding::Rgba8 : Encoding::Bgra8);
    if (field == "rgb\0\b\b\b\0"sv)
        return TexelFormat::of(Encoding::Rgb8);
    if (code <= 3)
        return TexelFormat::pvrtc(code < 2 ? 2 : 4);
    if (code == 6 || code == 22)
        return TexelFormat::of(Encoding::Etc2Rgb);
    if (code == 23 || code == 24)
        return TexelFormat::of(code == 23 ? Encoding::Etc2Rgba : Encoding::Etc2Punch);
    if (code >= 7 && code <= 11) // DXT1 to DXT5.
        return after(Encoding::Bc1, int(code - 6) / 2);
    if (const std::optional<int> place = placeIn(code, 27, kAstcFootprints))
        return TexelFormat::astc(*place);
    return unsupportedFormat(code <= 5    ? "PVRTC2"
                             : code <= 13 ? "BC4/BC5"
                             : code == 14 ? "BC6H"
                             : code == 15 ? "BC7"
                                          : "PVR " + hexadecimal(code));
}

std::optional<std::string_view> bytesAt(std::string_view bytes, std::uint64_t offset, std::uint64_t size)
{
    if (offset > bytes.size() || size > bytes.size() - offset)
        return std::nullopt;
    return bytes.substr(offset, size);
}

Result<std::string> inflateLevel(std::uint64_t scheme, std::string_view packed, std::uint64_t size)
{
    enum Scheme { Zstandard = 2, Zlib = 3 };
    if (scheme != Zstandard && scheme != Zlib)
        return unsupportedFormat("supercompression " + std::to_string(scheme));
    std::optional<std::string> bytes =
        decompress(scheme == Zlib ? Compression::Zlib : Compression::Zstandard, packed, size);
    if (!bytes)
        return refuse(Text::tr("the file is damaged"));
    return std::move(*bytes);
}

std::optional<bool> ktx2UpsideDown(std::string_view values)
{
    constexpr std::string_view kKey("KTXorientation\0", 15);
    const std::size_t found = values.find(kKey);
    if (found == std::string_view::npos)
        return std::nullopt;
    return numberAt(values, found + kKey.size() + 1, 1) == 'u';
}

std::optional<bool> pvrUpsideDown(std::string_view metadata)
{
    constexpr int kOrientationKey = 3;
    for (std::size_t at = 0; at < metadata.size(); at += 12 + numberAt(metadata, at + 8)) {
        if (metadata.substr(at).starts_with("PVR\3") && numberAt(metadata, at + 4) == kOrientationKey)
            return numberAt(metadata, at + 13, 1) != 0;
    }
    return std::nullopt;
}

} // namespace

Result<PictureFile> decodeKtx1(std::string_view bytes)
{
    const std::optional<Ktx1File> file = splitKtx1(bytes);
    if (!file)
        return cutOff();
    const Result<TexelFormat> format = glFormatOf(*file);
    if (!format)
        return fail(format.error());
    TextureImage image{*format, file->width, std::max(file->height, 1U), file->levels};
    image.rowAlignment = 4;
    image.premultiplied = file->values.contains(kKtxPremultipliedKey);
    for (const char* key : {"KTXorientation", "KTXOrientation"}) {
        if (const auto found = file->values.find(key); found != file->values.end())
            image.upsideDown = found->second.find("T=u") != std::string_view::npos;
    }
    return decodeTextureImage(image);
}

Result<PictureFile> decodeKtx2(std::string_view bytes)
{
    constexpr std::size_t kLevelIndex = 80;
    constexpr int kLinearTransfer = 1;
    const std::optional<std::string_view> descriptor =
        bytesAt(bytes, numberAt(bytes, 48), numberAt(bytes, 52));
    const std::optional<std::string_view> values = bytesAt(bytes, numberAt(bytes, 56), numberAt(bytes, 60));
    if (bytes.size() < kLevelIndex || !descriptor || !values)
        return cutOff();
    const Result<TexelFormat> format = vulkanFormatOf(numberAt(bytes, 12));
    if (!format)
        return fail(format.error());
    TextureImage image{*format, std::int64_t(numberAt(bytes, 20)),
                       std::max<std::int64_t>(numberAt(bytes, 24), 1)};
    if (const Result<> size = checkPictureSize(image.width, image.height); !size)
        return fail(size.error());
    image.upsideDown = ktx2UpsideDown(*values);
    image.linearLight = numberAt(*descriptor, 14, 1) == kLinearTransfer;
    image.premultiplied = (numberAt(*descriptor, 15, 1) & 1) != 0;

    constexpr std::size_t kMostLayers = 16;
    const std::size_t mostBytes = std::min<std::size_t>(
        format->bytesFor(int(image.width), int(image.height)) * kMostLayers, kMaxTexturePixels * 4);
    const std::uint64_t scheme = numberAt(bytes, 44);
    std::string inflated[kMaxMipLevel + 1];
    for (std::size_t level = 0; level < std::clamp<std::size_t>(numberAt(bytes, 40), 1, std::size(inflated));
         ++level) {
        const std::size_t entry = kLevelIndex + 24 * level;
        const std::optional<std::string_view> stored =
            bytesAt(bytes, numberAt(bytes, entry, 8), numberAt(bytes, entry + 8, 8));
        if (!stored)
            return cutOff();
        if (scheme != 0) {
            Result<std::string> plain = inflateLevel(
                scheme, *stored, std::min<std::size_t>(numberAt(bytes, entry + 16, 8), mostBytes));
            if (!plain)
                return fail(plain.error());
            inflated[level] = std::move(*plain);
        }
        image.levels.push_back(scheme != 0 ? inflated[level] : *stored);
    }
    return decodeTextureImage(image);
}

Result<PictureFile> decodePvr(std::string_view bytes)
{
    constexpr std::size_t kHeaderSize = 52;
    const std::optional<std::string_view> metadata = bytesAt(bytes, kHeaderSize, numberAt(bytes, 48));
    if (!metadata)
        return cutOff();
    const Result<TexelFormat> format = pvrFormatOf(bytes.substr(8, 8));
    if (!format)
        return fail(format.error());
    TextureImage image{*format, std::int64_t(numberAt(bytes, 28)), std::int64_t(numberAt(bytes, 24))};
    if (const Result<> size = checkPictureSize(image.width, image.height); !size)
        return fail(size.error());
    image.upsideDown = pvrUpsideDown(*metadata);
    const std::uint64_t code = numberAt(bytes, 8, 8);
    image.premultiplied = (numberAt(bytes, 4) & 2) != 0 || code == 8 || code == 10; // DXT2 and DXT4.

    // Each level holds all of its depth slices, surfaces and faces.
    const bool single = numberAt(bytes, 32) <= 1 && numberAt(bytes, 36) <= 1 && numberAt(bytes, 40) <= 1;
    const int levels = int(std::clamp<std::uint64_t>(single ? numberAt(bytes, 44) : 1, 1, kMaxMipLevel + 1));
    std::string_view rest = bytes.substr(kHeaderSize + metadata->size());
    for (int level = 0; level < levels; ++level) {
        image.levels.push_back(rest);
        const std::size_t size =
            format->bytesFor(std::max(1, int(image.width >> level)), std::max(1, int(image.height >> level)));
        rest.remove_prefix(std::min(size, rest.size()));
    }
    return decodeTextureImage(image);
}

Result<PictureFile> decodeAstcFile(std::string_view bytes)
{
    constexpr std::size_t kHeaderSize = 16;
    if (bytes.size() < kHeaderSize)
        return cutOff();
    const std::uint8_t* header = unsignedBytes(bytes);
    const TexelFormat format{Encoding::Astc, header[4], header[5], 16};
    if (format.glFormat() == 0 || header[6] > 1)
        return unsupportedFormat("ASTC " + std::to_string(header[4]) + "x" + std::to_string(header[5]) + "x" +
                                 std::to_string(header[6]));
    return decodeTextureImage({format,
                               std::int64_t(numberAt(bytes, 7, 3)),
                               std::int64_t(numberAt(bytes, 10, 3)),
                               {bytes.substr(kHeaderSize)}});
}

} // namespace diorama
