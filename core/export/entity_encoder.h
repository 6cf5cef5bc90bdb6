#pragma once

#include "core/entities/entity_types.h"
#include "core/level/entity_table.h"
#include "core/scene/scene.h"

#include <filesystem>
#include <unordered_map>
#include <unordered_set>

namespace diorama {

class Baker;

/// Makes the table of a scene's entities.
class EntityEncoder {
public:
    /// The paths of file fields are written from `folder`, the export's.
    EntityEncoder(const Scene& scene, std::filesystem::path folder);

    /// It has fields, or a field refers to it. Unless it is a plain sprite it needs a group among the level's
    /// names, even if it has no name.
    bool isEntity(const Object& object) const;
    /// The scene, its layers and its objects, in draw order. `names` are sorted.
    void addPlaced(const Baker& baker, const LevelNames& names);
    /// For a tile or the like. Returns its index among the table's entities.
    std::uint32_t addLoose(const Fields& fields);
    /// For a member of a prefab that games spawn.
    std::uint32_t addLoose(const Object& object);

    const EntityTable& table() const { return table_; }

private:
    void addObjects(const Baker& baker, const LevelNames& names, std::uint32_t layer);
    void add(const Fields& fields, EntityEntry entry);
    Slice addFields(const Fields& fields);
    FieldEntry addField(Symbol name, const FieldValue& value);
    ItemEntry encode(const FieldItem& item, Symbol enumeration);
    Slice addText(std::string_view text);
    Slice addSymbol(Symbol symbol);

    const Scene& scene_;
    std::filesystem::path folder_;
    bool anyFields_ = false;
    std::unordered_set<ObjectId> referred_;
    EntityTable table_;
    std::unordered_map<std::uint32_t, Slice> symbols_;
    std::unordered_map<const EntityType*, Slice> defaults_;
    std::unordered_map<std::string_view, std::size_t> groupsSeen_;
    std::optional<std::pair<Fields, Slice>> last_;
};

/// The value that an enum field has: the first where it is unset.
std::size_t indexInEnum(const Enum& enumeration, Symbol value);

} // namespace diorama
