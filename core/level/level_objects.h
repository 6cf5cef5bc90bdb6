#pragma once

// What games can read of shapes and change in texts. resources/runtime/objects.lua has the same structs.

#include "core/level/level_names.h"
#include "core/level/section.h"
#include "core/level/table.h"

#include <array>

namespace diorama {

struct ShapeEntry {
    std::uint32_t layer = 0;
    std::uint32_t slot = 0; ///< Of its stand-in.
    std::uint32_t kind = 0; ///< A `ShapeKind`.
    std::uint32_t marker = 0;
    Slice points;
};

/// A text that a game can set. Each of its coats, back to front, has `capacity` sprites.
struct TextEntry {
    std::uint32_t layer = 0;
    std::uint32_t slot = 0; ///< Of its stand-in.
    std::uint32_t coats = 0;
    std::uint32_t capacity = 0;
    Slice slots;
    Slice letters;  ///< Ascending.
    Slice kernings; ///< Ascending.
    Address blank = 0;
    std::uint32_t crisp = 0;
    Point size{0}; ///< Below zero where it fits the text.
    Point origin{0};
    Point padding{0};
    Point alignment{0};
    double ascent = 0;
    double lineHeight = 0;
    double lineSpacing = 0;
    double letterSpacing = 0;
};

struct LetterEntry {
    static constexpr std::uint32_t kMostCoats = 3;
    std::uint32_t code = 0;
    std::array<Address, kMostCoats> frames{}; ///< Each with its pen at the top left of the text's box.
    double advance = 0;
};

struct KerningEntry {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    double amount = 0;
};

/// A part of a game's `Level`. Shapes and texts ascend by layer and slot.
struct LevelObjects {
    std::vector<ShapeEntry> shapes;
    std::vector<Point> points; ///< From the shape's position, as it rests in the world.
    std::vector<TextEntry> texts;
    std::vector<std::uint32_t> slots;
    std::vector<LetterEntry> letters;
    std::vector<KerningEntry> kernings;

    std::string section() const;
};

bool adoptObjects(SectionReader& reader, LevelFile& file, TableCheck& check);

} // namespace diorama
