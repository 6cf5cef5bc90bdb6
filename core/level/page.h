#pragma once

#include "core/level/basics.h"

#include <optional>
#include <vector>

namespace diorama {

/// Far zoom uses this many halvings of a page at most, so frames need clear space for no more.
inline constexpr int kMaxMipLevel = 3;

/// A picture in blocks that a GPU decodes as it samples.
struct CompressedPixels {
    std::uint32_t format = 0;                      ///< As OpenGL names it; never an sRGB one.
    std::vector<std::vector<std::uint8_t>> levels; ///< Mip levels, largest first.
    bool straightAlpha = false;                    ///< Not premultiplied, unlike the page's `pixels`.
    /// Set where the frames lie as their atlas had them, without the room that `pixels` leaves between them.
    std::optional<glm::ivec2> atlasSize;

    bool empty() const { return levels.empty(); }
};

/// One texture, ready for the GPU: premultiplied RGBA, top row first.
struct Page {
    int width = 0;
    int height = 0;
    TextureFilter filter = TextureFilter::Linear;
    std::vector<std::uint8_t> pixels; ///< In a game, empty where the page is compressed.
    CompressedPixels compressed;      ///< Empty, or the same picture for a GPU that takes the format.
};

/// Where a frame lies among the compressed blocks of its atlas.
struct AtlasPlace {
    /// A point of the page lies at `origin + across * x + down * y`.
    Point origin{0};
    Point across{1, 0};
    Point down{0, 1};
    Box kept;   ///< Its edges repeat.
    Box stored; ///< What is kept outside it is clear.
};

/// Where a frame lies on its page and how it is drawn. All in pixels.
struct FrameShape {
    int page = 0;
    Box source;          ///< On the page. Stored upside down where `max.y` is less than `min.y`.
    Box quad;            ///< Where `source` goes, measured from the top left of the untrimmed frame.
    Point size{0};       ///< Untrimmed.
    Point pivot{0.5};    ///< 0 to 1 of `size`.
    bool turned = false; ///< Stored a quarter turn clockwise.
    std::optional<AtlasPlace> inAtlas; ///< Needed where the page's blocks have an `atlasSize`.
};

} // namespace diorama
