#pragma once

#include "core/art/codecs/codecs.h"
#include "core/support/progress.h"

#include <optional>

namespace diorama {

enum class Encoding : std::uint8_t {
    Rgba8,
    Bgra8,
    Rgb8,
    Bc1Opaque,
    Bc1,
    Bc2,
    Bc3,
    Etc2Rgb,
    Etc2Punch,
    Etc2Rgba,
    Astc,
    Pvrtc
};

/// How the pixels in a GPU texture file are coded. ETC1 is a part of `Etc2Rgb`.
struct TexelFormat {
    Encoding encoding = Encoding::Rgba8;
    int blockWidth = 1;
    int blockHeight = 1;
    int blockBytes = 4;

    /// `Astc` and `Pvrtc` have functions of their own.
    static TexelFormat of(Encoding encoding);
    /// By the order that OpenGL, Vulkan and PVR share: 0 is 4x4, 13 is 12x12.
    static TexelFormat astc(int footprint);
    static TexelFormat pvrtc(int bitsPerPixel);

    std::size_t bytesFor(int width, int height) const;
    /// Zero for what is not compressed or what no desktop GPU takes.
    std::uint32_t glFormat() const;
};

inline constexpr int kAstcFootprints = 14;
// OpenGL's names run on from these in the order of `Encoding`; ETC2's alternate with their sRGB twins.
inline constexpr std::uint32_t kGlFirstBc = 0x83F0;
inline constexpr std::uint32_t kGlFirstEtc2 = 0x9274;
inline constexpr std::uint32_t kGlFirstAstc = 0x93B0;
/// KTX 1 has no mark for it, so our exports carry this key.
inline constexpr std::string_view kKtxPremultipliedKey = "DioramaPremultiplied";

/// What a container says about the picture in it.
struct TextureImage {
    TexelFormat format;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::vector<std::string_view> levels; ///< Each may go on with further layers or faces.
    std::optional<bool> upsideDown;
    bool premultiplied = false;
    bool linearLight = false;
    int rowAlignment = 1;
};

Result<PictureFile> decodeTextureImage(const TextureImage& image);
tl::unexpected<Error> unsupportedFormat(std::string_view name);

// Each fills a blank picture from enough bytes.
void decodeEtc(const std::uint8_t* blocks, Encoding encoding, Picture& picture);
void decodePvrtc(const std::uint8_t* blocks, int blockWidth, Picture& picture);
Result<> decodeAstc(std::string_view blocks, TexelFormat format, Picture& picture);

/// In 4x4 blocks.
Result<std::string> encodeAstc(const Picture& picture, const Progress& progress);

} // namespace diorama
