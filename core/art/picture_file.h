#pragma once

#include "core/art/picture.h"
#include "core/level/page.h"

namespace diorama {

/// Everything that a picture file holds.
struct PictureFile {
    std::vector<Picture> frames;   ///< Never empty, and all of one size.
    std::vector<double> durations; ///< Of an animation's frames, in milliseconds.
    bool premultiplied = false;
    CompressedPixels compressed; ///< The blocks that the frame was decoded from, if a GPU could draw them.
    /// Whether `compressed` has its bottom row first. The frames never have.
    bool upsideDown = false;
    bool orientationKnown = true; ///< Compressed files need not say.
};

/// The format is told by the content, since names are often wrong. Errors name no file.
Result<PictureFile> decodePictureFile(std::string_view bytes);
Result<PictureFile> readPictureFile(const std::filesystem::path& path);

/// Lower case, with the dot.
const std::vector<std::string>& pictureExtensions();
std::string lowerCaseExtension(const std::filesystem::path& path);
bool hasPictureExtension(const std::filesystem::path& path);

} // namespace diorama
