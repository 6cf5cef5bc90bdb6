#pragma once

#include "core/text/font.h"

namespace diorama {

/// One coat of a text: its shadow, its outline, or the letters themselves.
struct GlyphInk {
    Color color;
    bool silhouette = false; ///< Takes no colour from the font's own pictures.
    double spread = 0;       ///< Pixels that a silhouette reaches outside the letter.
};

/// `crisp` leaves no texel of a spread half covered.
GlyphPicture inked(GlyphPicture glyph, const GlyphInk& ink, bool crisp);

} // namespace diorama
