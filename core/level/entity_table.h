#pragma once

// The Entities section of a level file. resources/runtime/entities.lua reads it too.

#include "core/level/level_names.h"
#include "core/level/section.h"

#include <memory>

namespace diorama {

/// Has the numbers of the scene's `FieldType`.
enum class FieldKind : std::uint8_t { Bool, Int, Float, String, Color, Enum, Point, File, Object };

/// A bool, an int or a float is `x`, and so is a colour, as 0xRRGGBBAA. A string or a file is `text`. An
/// enum's value has its index in `x` and its name in `text`. A point is measured from its owner. A reference
/// has the halves of an id, high then low, and in `text` the name of its scene if that is another.
struct ItemEntry {
    double x = 0;
    double y = 0;
    Slice text;
};

struct FieldEntry {
    Slice name;
    Slice items;
    FieldKind type{};
    std::uint8_t list = 0;
    std::uint16_t spare = 0;
};

/// What carries the fields, and so what `EntityEntry::handle` is.
enum class EntityOwner : std::uint32_t {
    Sprite, ///< Its slot.
    Group,  ///< Any other object: its index among the level's names.
    Layer,
    Scene,
    Loose ///< A tile or the like, which games do not meet when they walk the entities.
};

struct EntityEntry {
    double x = 0; ///< In the world, at rest.
    double y = 0;
    std::uint64_t id = 0;
    Slice type;
    Slice name;
    Slice fields; ///< Defaults included. Owners with equal fields share them.
    EntityOwner owner{};
    std::uint32_t layer = 0;
    std::uint32_t handle = 0;
    std::uint32_t spare = 0;
};

/// Flat arrays, so a million entities load as quickly as ten.
struct EntityTable {
    std::vector<EntityEntry> entities; ///< In draw order, each layer before its objects.
    std::vector<FieldEntry> fields;
    std::vector<ItemEntry> items;
    std::string text;

    std::string_view textOf(Slice slice) const { return {text.data() + slice.first, slice.count}; }
};

/// A part of a level that was read from a file.
struct LevelEntities {
    std::shared_ptr<const EntityTable> table;
};

std::string sectionOf(const EntityTable& table);
bool adoptEntities(SectionReader& reader, LevelFile& file);

} // namespace diorama
