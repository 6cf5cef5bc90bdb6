#pragma once

#include "core/scene/animation.h"

#include <map>

namespace diorama {

/// A picture or an atlas, as a scene uses it.
struct Texture {
    std::string path; ///< Absolute here, UTF-8; relative to the scene in the file.
    TextureFilter filter = TextureFilter::Linear;
    double scale = 1;   ///< Frames are drawn at their pixel size divided by this.
    bool flipY = false; ///< For a compressed file that does not say which way up it is.
    int cellWidth =
        0; ///< Above zero, with `cellHeight`, cuts a picture into frames named "0", "1" and so on.
    int cellHeight = 0;
    int margin = 0;
    int spacing = 0;
    std::map<std::string, FrameAnimation> animations; ///< Win over those of the same name in the atlas.
    bool operator==(const Texture&) const = default;
};

} // namespace diorama
