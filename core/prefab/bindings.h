#pragma once

#include "core/prefab/prefab.h"

namespace diorama {

inline constexpr std::string_view kFieldBinding = "entity/fields/";
inline constexpr std::string_view kArgumentBinding = "arguments/";
inline constexpr std::string_view kTextBinding = "text/string";

/// Gives a `Binding::property` of the object a value. False, with nothing changed, if it takes no such value.
bool bindValue(Object& object, std::string_view property, const FieldValue& value);

/// The argument in the parameter's own type, or nothing if it does not fit that or its range.
std::optional<FieldValue> fitted(const FieldValue& argument, const FieldDefinition& parameter);
/// Null if the instance leaves it to the default.
const FieldValue* findArgument(const Object& instance, Symbol name);
/// The instance's argument if it fits, or else the default.
FieldValue valueOf(const Object& instance, const FieldDefinition& parameter);
/// Changes only the instance's own part.
void storeArgument(Object& instance, Symbol name, std::optional<FieldValue> value);

} // namespace diorama
