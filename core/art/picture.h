#pragma once

#include "core/level/basics.h"
#include "core/support/error.h"

#include <filesystem>
#include <vector>

namespace diorama {

inline constexpr int kMaxPictureSide = 16384;
/// For all the frames of one texture together.
inline constexpr std::int64_t kMaxTexturePixels = std::int64_t{1} << 29;
inline constexpr int kMaxTextureFrames = 100'000;

/// The error holds the cause alone.
Result<> checkTextureTotals(std::int64_t frames, std::int64_t pixels);

struct PixelRect {
    int x = 0, y = 0, width = 0, height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    std::int64_t area() const { return std::int64_t{width} * height; }
    bool empty() const { return width <= 0 || height <= 0; }
    bool contains(const PixelRect& other) const
    {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }
    PixelRect intersected(const PixelRect& other) const;
    Box box() const { return {Point(x, y), Point(right(), bottom())}; }
    auto operator<=>(const PixelRect&) const = default;
};

/// RGBA, a byte each, top row first. Alpha is straight unless a function says otherwise.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    /// Transparent black.
    static Picture blank(int width, int height);

    PixelRect rect() const { return {0, 0, width, height}; }
    std::uint8_t* at(int x, int y) { return pixels.data() + (std::size_t(y) * width + x) * 4; }
    const std::uint8_t* at(int x, int y) const { return pixels.data() + (std::size_t(y) * width + x) * 4; }
    Color color(int x, int y) const;
    void setColor(int x, int y, Color color);
    bool operator==(const Picture&) const = default;
};

/// What lies outside `picture` comes out transparent.
Picture cropped(const Picture& picture, PixelRect area);
/// Copies without blending. What falls outside `target` is dropped.
void paste(Picture& target, const Picture& source, int x, int y);
/// Fills `outer` around `inner` by repeating the edge pixels of `inner`.
void extrude(Picture& picture, PixelRect inner, PixelRect outer);
/// By quarter turns; negative ones go the other way.
Picture turnedClockwise(Picture picture, int quarters);
/// The next mip level of a premultiplied picture.
Picture halved(const Picture& picture);
void flipVertically(Picture& picture);
/// The smallest rectangle around every pixel that shows; empty if none does. Premultiplied colour shows even
/// at zero alpha, where it adds light.
PixelRect visibleBounds(const Picture& picture, bool premultiplied);
void makeOpaque(Picture& picture);
void premultiply(Picture& picture);
void unpremultiply(Picture& picture);

/// The bytes of a PNG file.
std::string encodePng(const Picture& picture);
/// Any format that a texture may have. Of an animation, the first frame.
Result<Picture> readPicture(const std::filesystem::path& path);

} // namespace diorama
