#pragma once

#include "core/entities/fields.h"

#include <map>

namespace diorama {

struct FieldDefinition {
    Symbol name;
    FieldValue initial; ///< The default, which also gives the field's type. References in it are none.
    std::string help;
    std::optional<double> min; ///< For numbers.
    std::optional<double> max;
    bool operator==(const FieldDefinition&) const = default;
};

struct EntityType {
    std::vector<FieldDefinition> fields;
    Color color{0xff, 0xb4, 0x54, 0xff}; ///< Of its marks in the editor.
    Symbol texture;                      ///< With `frame`, what a new one shows. Empty places a marker.
    Symbol frame;

    /// Null if absent.
    const FieldDefinition* find(Symbol name) const;
    bool operator==(const EntityType&) const = default;
};

/// A part of a scene or a project.
struct EntityTypes {
    std::map<std::string, EntityType> byName;

    /// Null if absent.
    const EntityType* find(Symbol name) const;
    bool operator==(const EntityTypes&) const = default;
};

struct Enum {
    std::vector<Symbol> values;
    bool operator==(const Enum&) const = default;
};

/// A part of a scene or a project.
struct Enums {
    std::map<std::string, Enum> byName;

    /// Null if absent.
    const Enum* find(Symbol name) const;
    bool operator==(const Enums&) const = default;
};

/// `value` in the shape of `wanted`, if nothing is lost: 2 as a float, a string as an enum's value or a
/// colour, one item as a list.
std::optional<FieldValue> converted(const FieldValue& value, const FieldValue& wanted);

/// What a game gets: the type's fields in its order, with defaults for what is unset or does not fit, then
/// the extra fields.
std::vector<Field> resolvedFields(const Fields& fields, const EntityTypes& types);

} // namespace diorama
