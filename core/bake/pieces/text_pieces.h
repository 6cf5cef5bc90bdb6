#pragma once

#include "core/bake/pieces/drawing.h"
#include "core/level/level_objects.h"
#include "core/text/text_layout.h"

namespace diorama {

/// A text that a game can set has room for at least this many letters.
inline constexpr std::size_t kLeastSettableLetters = 64;
/// And for this many different ones at most.
inline constexpr std::size_t kMostSettableKinds = 512;

/// What an export needs of a text that a game can set. `entry` lacks its slots and slices.
struct SettableText {
    TextEntry entry;
    std::vector<std::uint32_t>
        pieces; ///< The number of each letter's sprite among the object's, coat by coat.
    std::vector<LetterEntry> letters;
    std::vector<KerningEntry> kernings;
};

/// Bakes the letters that a game may set the text to.
SettableText settableTextOf(const Scene& scene, ObjectKey key, SpriteEncoder& encoder);

} // namespace diorama
