#pragma once

#include "core/art/picture.h"
#include "core/level/page.h"

#include <memory>

namespace diorama {

/// Pages are this wide and high at most, unless one picture is larger.
inline constexpr int kPageSide = 4096;

struct PagePlace {
    int page = 0;
    PixelRect rect;
};

struct PageLayout {
    std::vector<std::shared_ptr<const Page>> pages;
    std::vector<PagePlace> places; ///< One for each picture.
};

/// Puts premultiplied pictures on pages, each with its edges repeated around it, so that no filter at any mip
/// level up to `kMaxMipLevel` mixes two of them. The same pictures always give the same pages.
PageLayout layOutPages(std::vector<Picture> pictures, TextureFilter filter);

} // namespace diorama
