#pragma once

#include "core/art/atlas.h"
#include "core/art/pack.h"

namespace diorama {

/// Frames on their way into an atlas, in order of name.
struct PackInput {
    struct Frame {
        AtlasFrame description; ///< Not yet placed.
        Picture picture;        ///< Upright, with straight alpha, and never empty.
        std::string file;
    };

    std::vector<Frame> frames;
    std::map<std::string, FrameAnimation> animations;
    std::vector<Error> notes;
    std::vector<std::filesystem::path>
        sources; ///< The files that it came from, but for the atlas being replaced.
};

/// What the frames of these pictures are called when they are packed together.
std::vector<std::string> pictureFrameNames(const std::vector<std::filesystem::path>& files,
                                           const PackOptions& options);

/// An earlier result at `description`, met in a folder, is not taken for input.
Result<PackInput> readPackInput(const std::vector<std::filesystem::path>& inputs,
                                const std::filesystem::path& description, const PackOptions& options,
                                const Progress& progress);

} // namespace diorama
