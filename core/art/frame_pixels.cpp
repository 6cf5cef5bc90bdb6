#include "core/art/frame_pixels.h"

#include <cstring>

namespace diorama {

Picture sourcePixels(const Sheet& sheet, const SheetFrame& frame)
{
    const Page& page = *sheet.pages[frame.shape.page];
    const glm::ivec2 from(frame.shape.source.min);
    const glm::ivec2 size(frame.shape.source.size());
    Picture picture = Picture::blank(size.x, std::abs(size.y));
    for (int y = 0; y < picture.height; ++y) {
        const std::size_t row = size.y > 0 ? from.y + y : from.y - 1 - y;
        std::memcpy(picture.at(0, y), &page.pixels[(row * page.width + from.x) * 4], std::size_t(size.x) * 4);
    }
    return frame.shape.turned ? turnedClockwise(std::move(picture), -1) : picture;
}

} // namespace diorama
