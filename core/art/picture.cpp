#include "core/art/picture.h"

#include <cstring>

namespace diorama {

Result<> checkTextureTotals(std::int64_t frames, std::int64_t pixels)
{
    if (frames > kMaxTextureFrames)
        return fail(
            {.message =
                 Text::tr("it has more than the limit of %1 frames").arg(std::to_string(kMaxTextureFrames))});
    if (pixels > kMaxTexturePixels)
        return fail({.message = Text::tr("it has more than the limit of %1 pixels in all")
                                    .arg(std::to_string(kMaxTexturePixels))});
    return {};
}

PixelRect PixelRect::intersected(const PixelRect& other) const
{
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    const PixelRect shared{left, top, std::min(right(), other.right()) - left,
                           std::min(bottom(), other.bottom()) - top};
    return shared.empty() ? PixelRect{} : shared;
}

Picture Picture::blank(int width, int height)
{
    return {width, height, std::vector<std::uint8_t>(std::size_t(width) * height * 4)};
}

Color Picture::color(int x, int y) const
{
    const std::uint8_t* pixel = at(x, y);
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

void Picture::setColor(int x, int y, Color color)
{
    std::memcpy(at(x, y), &color, 4);
}

Picture cropped(const Picture& picture, PixelRect area)
{
    Picture result = Picture::blank(area.width, area.height);
    paste(result, picture, -area.x, -area.y);
    return result;
}

void paste(Picture& target, const Picture& source, int x, int y)
{
    const PixelRect area = target.rect().intersected({x, y, source.width, source.height});
    for (int row = area.y; row < area.bottom(); ++row)
        std::memcpy(target.at(area.x, row), source.at(area.x - x, row - y), std::size_t(area.width) * 4);
}

void extrude(Picture& picture, PixelRect inner, PixelRect outer)
{
    for (int y = inner.y; y < inner.bottom(); ++y) {
        for (int x = outer.x; x < inner.x; ++x)
            std::memcpy(picture.at(x, y), picture.at(inner.x, y), 4);
        for (int x = inner.right(); x < outer.right(); ++x)
            std::memcpy(picture.at(x, y), picture.at(inner.right() - 1, y), 4);
    }
    const std::size_t rowBytes = std::size_t(outer.width) * 4;
    for (int y = outer.y; y < inner.y; ++y)
        std::memcpy(picture.at(outer.x, y), picture.at(outer.x, inner.y), rowBytes);
    for (int y = inner.bottom(); y < outer.bottom(); ++y)
        std::memcpy(picture.at(outer.x, y), picture.at(outer.x, inner.bottom() - 1), rowBytes);
}

Picture turnedClockwise(Picture picture, int quarters)
{
    quarters &= 3;
    if (quarters == 0)
        return picture;
    Picture result = quarters == 2 ? Picture::blank(picture.width, picture.height)
                                   : Picture::blank(picture.height, picture.width);
    for (int y = 0; y < picture.height; ++y) {
        const int fromBottom = picture.height - 1 - y;
        for (int x = 0; x < picture.width; ++x) {
            const int fromRight = picture.width - 1 - x;
            std::uint8_t* target = quarters == 1   ? result.at(fromBottom, x)
                                   : quarters == 2 ? result.at(fromRight, fromBottom)
                                                   : result.at(y, fromRight);
            std::memcpy(target, picture.at(x, y), 4);
        }
    }
    return result;
}

Picture halved(const Picture& picture)
{
    Picture result = Picture::blank(std::max(1, picture.width / 2), std::max(1, picture.height / 2));
    const int right = picture.width > 1 ? 4 : 0;
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            const std::uint8_t* upper = picture.at(2 * x, 2 * y);
            const std::uint8_t* lower = picture.at(2 * x, std::min(2 * y + 1, picture.height - 1));
            for (int c = 0; c < 4; ++c)
                result.at(x, y)[c] = (upper[c] + upper[right + c] + lower[c] + lower[right + c] + 2) / 4;
        }
    }
    return result;
}

void flipVertically(Picture& picture)
{
    for (int y = 0; y < picture.height / 2; ++y)
        std::swap_ranges(picture.at(0, y), picture.at(0, y + 1), picture.at(0, picture.height - 1 - y));
}

PixelRect visibleBounds(const Picture& picture, bool premultiplied)
{
    const auto shows = [&](int x, int y) {
        const std::uint8_t* pixel = picture.at(x, y);
        return pixel[3] != 0 || (premultiplied && (pixel[0] | pixel[1] | pixel[2]) != 0);
    };
    int left = picture.width;
    int right = 0;
    int top = picture.height;
    int bottom = 0;
    for (int y = 0; y < picture.height; ++y) {
        int first = 0;
        while (first < picture.width && !shows(first, y))
            ++first;
        if (first == picture.width)
            continue;
        int end = picture.width;
        while (end > right && !shows(end - 1, y))
            --end;
        left = std::min(left, first);
        right = end;
        top = std::min(top, y);
        bottom = y + 1;
    }
    return bottom == 0 ? PixelRect{} : PixelRect{left, top, right - left, bottom - top};
}

void makeOpaque(Picture& picture)
{
    for (std::size_t index = 3; index < picture.pixels.size(); index += 4)
        picture.pixels[index] = 255;
}

void premultiply(Picture& picture)
{
    for (std::uint8_t *pixel = picture.at(0, 0), *end = picture.at(0, picture.height); pixel != end;
         pixel += 4) {
        const unsigned alpha = pixel[3];
        if (alpha == 255)
            continue;
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = (pixel[channel] * alpha + 127) / 255;
    }
}

void unpremultiply(Picture& picture)
{
    for (std::uint8_t *pixel = picture.at(0, 0), *end = picture.at(0, picture.height); pixel != end;
         pixel += 4) {
        const unsigned alpha = pixel[3];
        if (alpha == 0 || alpha == 255)
            continue;
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = std::min(255U, (pixel[channel] * 255 + alpha / 2) / alpha);
    }
}

} // namespace diorama
