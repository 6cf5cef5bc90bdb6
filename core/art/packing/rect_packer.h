#pragma once

#include "core/art/picture.h"

namespace diorama {

struct PackedRect {
    int page = 0;
    PixelRect rect; ///< As it lies, so with its sides swapped if turned.
    bool turned = false;
};

struct RectPacking {
    std::vector<glm::ivec2> pageSizes;
    std::vector<PackedRect> rects; ///< In the order given.
};

struct PageRules {
    int maxSide = 0;
    int overhang = 0; ///< How far rectangles may pass the right and bottom edges, as their padding can.
    bool powerOfTwo = false;
    bool mayTurn = false;
};

/// Looks for the smallest pages that hold rectangles of these sizes, each of which must fit an empty page.
/// The search does a fixed amount of work, so the same sizes always give the same result.
RectPacking packRects(const std::vector<glm::ivec2>& sizes, const PageRules& rules);

} // namespace diorama
