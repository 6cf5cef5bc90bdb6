#pragma once

// The Templates section of a level file. resources/runtime/templates.lua reads it too.
//
// A template is one instance of a prefab at (0, 0), baked into a last layer that games never see. Spawning
// copies its sprites.

#include "core/level/level_names.h"
#include "core/level/section.h"

namespace diorama {

struct TemplateEntry {
    Slice name;
    Slice members; ///< In draw order, the instance itself first.
    Slice slots;   ///< In the templates' layer, in draw order.
};

struct TemplateMember {
    double x = 0;
    double y = 0;
    Slice name;
    Slice sprites;            ///< Of its template's slots. A group's are those of all that it holds.
    std::uint32_t end = 0;    ///< The member after its last descendant.
    std::uint32_t entity = 0; ///< One more than its index in the entity table, or zero.
    std::uint32_t isSprite = 0;
    std::uint32_t hidden =
        0; ///< Its sprites are baked as shown all the same, since an argument may show them.
};

/// A part of a level that was read from a file.
struct LevelTemplates {
    std::vector<TemplateEntry> templates;
    std::vector<TemplateMember> members;
    std::vector<std::uint32_t> slots;
    /// For each of the level's named groups, one more than the index among them of the nearest that holds it.
    /// Empty if none is nested.
    std::vector<std::uint32_t> holders;
    std::string text;

    std::string_view textOf(Slice slice) const { return {text.data() + slice.first, slice.count}; }
    std::span<const TemplateMember> membersOf(const TemplateEntry& entry) const
    {
        return std::span(members).subspan(entry.members.first, entry.members.count);
    }
};

std::string sectionOf(const LevelTemplates& templates);
bool adoptTemplates(SectionReader& reader, LevelFile& file);

} // namespace diorama
