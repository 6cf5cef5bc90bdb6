#pragma once

#include "core/level/level.h"

namespace diorama {

/// A rough picture of a whole level, for a minimap.
struct Overview {
    struct Dab {
        Box box;
        Color color;
    };

    Box extent;            ///< Holds the game's first screen too.
    std::vector<Dab> dabs; ///< Back to front.
};

/// From about `samples` sprites, so it costs the same at any size. Along an axis on which the level is longer
/// than a couple of screens, a parallax sprite lies where the middle of the view is when it shows there.
Overview overviewOf(const Level& level, std::size_t samples);

} // namespace diorama
