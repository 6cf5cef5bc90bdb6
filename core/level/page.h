#pragma once

#include "core/level/basics.h"

#include <vector>

namespace diorama {

/// Far zoom uses this many halvings of a page at most, so frames need clear space for no more.
inline constexpr int kMaxMipLevel = 3;

/// One texture, ready for the GPU: premultiplied RGBA, top row first.
struct Page {
    int width = 0;
    int height = 0;
    TextureFilter filter = TextureFilter::Linear;
    std::vector<std::uint8_t> pixels;
};

/// Where a frame lies on its page and how it is drawn. All in pixels.
struct FrameShape {
    int page = 0;
    Box source;          ///< On the page.
    Box quad;            ///< Where `source` goes, measured from the top left of the untrimmed frame.
    Point size{0};       ///< Untrimmed.
    Point pivot{0.5};    ///< 0 to 1 of `size`.
    bool turned = false; ///< Stored a quarter turn clockwise.
};

} // namespace diorama
