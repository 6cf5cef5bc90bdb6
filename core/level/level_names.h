#pragma once

#include "core/level/basics.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// What a name stands for, and so what its values are.
enum class NameKind : std::uint32_t {
    Sprite,    ///< Its slot.
    Group,     ///< Or a scatter. Ascending runs of slots, each a first slot and the one after its last.
    Frame,     ///< Its address.
    Animation, ///< The address of a clip track that loops from time zero.
    Motion,    ///< Its address, or none, for each class of gravity.
    Layer      ///< Nothing.
};

/// Part of `LevelNames::text` or of `LevelNames::values`.
struct Slice {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct NameEntry {
    double x = 0; ///< Where a group stands.
    double y = 0;
    NameKind kind{};
    std::uint32_t layer = 0; ///< Of a sprite, a group or a layer.
    Slice texture;           ///< Of a frame or an animation.
    Slice name;
    Slice values;
};

/// What a game can find in a level by name. Three flat arrays, so a million names load as quickly as ten.
struct LevelNames {
    std::vector<NameEntry> entries; ///< After `sort`: by kind, texture and name, and then as added.
    std::vector<std::uint32_t> values;
    std::string text;

    std::string_view textOf(Slice slice) const { return {text.data() + slice.first, slice.count}; }
    std::span<const std::uint32_t> valuesOf(const NameEntry& entry) const
    {
        return {values.data() + entry.values.first, entry.values.count};
    }
    /// All that have this name.
    std::span<const NameEntry> find(NameKind kind, std::string_view texture, std::string_view name) const;
    std::span<const NameEntry> all(NameKind kind) const;

    /// The next call invalidates the reference.
    NameEntry& add(NameKind kind, std::string_view texture, std::string_view name,
                   std::span<const std::uint32_t> itsValues);
    void sort();
};

} // namespace diorama
