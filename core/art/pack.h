#pragma once

#include "core/scene/property.h"
#include "core/support/progress.h"

#include <filesystem>

namespace diorama {

struct PackOptions {
    bool trim = true;
    bool rotate = false; ///< Phaser draws a turned frame on its side.
    bool merge = true;   ///< Equal frames share their pixels.
    int padding = 2;     ///< Between frames.
    int extrude = 0;     ///< Around each frame, besides the padding.
    int maxSize = 4096;
    bool powerOfTwo = false;
    bool keepExtensions = false; ///< In the names of frames.
};

/// For the editor's dialog and the command line's options alike.
template <>
PropertyTable<PackOptions> propertiesOf();

struct PackReport {
    std::size_t frames = 0;
    std::vector<glm::ivec2> pageSizes;
    std::vector<Error> notes;

    Text summary() const;
};

/// Packs pictures, folders of pictures and the frames of atlases. Writes TexturePacker JSON at `output` and
/// PNG pages beside it: a Hash for one page, a Phaser multi-atlas for more. A picture's frame is named by its
/// path below the folder that all inputs share. Nothing is written unless all of it could be packed.
Result<PackReport> packAtlas(const std::vector<std::filesystem::path>& inputs,
                             const std::filesystem::path& output, const PackOptions& options,
                             const Progress& progress = {});

} // namespace diorama
