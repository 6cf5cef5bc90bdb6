#pragma once

#include "core/art/picture.h"
#include "core/scene/scene.h"
#include "tests/support/scratch.h"

namespace diorama::test {

/// One layer of overlapping squares, each from one of 40 loose pictures, "t0" to "t39". After the first 40,
/// every third is "t0".
struct ManyTextures {
    explicit ManyTextures(int count = 210);

    /// By trying every way to cut the order.
    std::size_t fewestCalls(std::size_t units) const;

    Scratch folder;
    Scene scene;
    std::vector<int> order; ///< Each sprite's texture.
    Picture expected;       ///< Painted without the renderer.
};

Picture filledPicture(int width, int height, Color color);

} // namespace diorama::test
