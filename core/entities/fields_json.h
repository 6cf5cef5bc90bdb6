#pragma once

#include "core/entities/entity_types.h"
#include "core/io/json_cursor.h"
#include "core/io/json_writer.h"

namespace diorama {

inline constexpr std::size_t kMaxEnumValues = 10'000;

/// "bool", "int" and so on, by `FieldType`.
inline constexpr std::array<std::string_view, 9> kFieldTypeKeys{"bool", "int",   "float", "string", "color",
                                                                "enum", "point", "file",  "object"};

/// `true`, `3`, `0.5` and `"text"` stand bare. The rest name their type: `{"point": [4, 8]}`.
FieldValue readFieldValue(const JsonCursor& at);
void writeFieldValue(JsonWriter& out, const FieldValue& value);

/// `{"type": "Door", "fields": {"locked": true}}`, which owners hold as "entity".
Fields readEntity(const JsonCursor& at);
void writeEntity(JsonWriter& out, const Fields& fields);

/// The object may also have `otherKey`, which is the caller's.
FieldDefinition readFieldDefinition(const JsonCursor& at, std::string_view otherKey);
/// Adds its keys to the open object.
void writeFieldDefinition(JsonWriter& out, const FieldDefinition& field);

EntityTypes readEntityTypes(const JsonCursor& at);
void writeEntityTypes(JsonWriter& out, const EntityTypes& types);
Enums readEnums(const JsonCursor& at);
void writeEnums(JsonWriter& out, const Enums& enums);

} // namespace diorama
