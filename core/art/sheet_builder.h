#pragma once

#include "core/art/art_source.h"

namespace diorama {

/// Cuts out each frame, shrinks it to what shows, and lays the frames out on pages of our own.
Sheet buildSheet(ArtSource source, TextureFilter filter);

/// The same pages, with every frame drawn at its size divided by `scale`.
Sheet scaledSheet(Sheet sheet, double scale);

/// Moves the frames of all the sheets onto common pages, one set for each filter.
void sharePages(std::vector<Sheet>& sheets);

} // namespace diorama
