#include "core/entities/entity_types.h"

#include <charconv>
#include <cmath>

namespace diorama {
namespace {

template <class Definition>
const Definition* lookUp(const std::map<std::string, Definition>& byName, Symbol name)
{
    const auto found = byName.find(name.str());
    return found == byName.end() ? nullptr : &found->second;
}

std::optional<FieldItem> colorFrom(std::string_view text)
{
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 7 && text.size() != 9) || text.front() != '#' ||
        std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
        return std::nullopt;
    bits = text.size() == 7 ? bits << 8 | 0xff : bits;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::optional<FieldItem> convertedItem(const FieldItem& item, FieldType wanted)
{
    if (item.index() == static_cast<std::size_t>(wanted))
        return item;
    if (const auto* whole = std::get_if<std::int32_t>(&item); whole && wanted == FieldType::Float)
        return static_cast<double>(*whole);
    if (const auto* number = std::get_if<double>(&item); number && wanted == FieldType::Int &&
                                                         *number == std::trunc(*number) &&
                                                         std::abs(*number) <= INT32_MAX)
        return static_cast<std::int32_t>(*number);
    if (const auto* value = std::get_if<EnumValue>(&item); value && wanted == FieldType::String)
        return value->name.str();
    const auto* text = std::get_if<std::string>(&item);
    if (text && wanted == FieldType::Enum)
        return EnumValue{*text};
    return text && wanted == FieldType::Color ? colorFrom(*text) : std::nullopt;
}

} // namespace

const FieldDefinition* EntityType::find(Symbol name) const
{
    const auto found = std::ranges::find(fields, name, &FieldDefinition::name);
    return found == fields.end() ? nullptr : &*found;
}

const EntityType* EntityTypes::find(Symbol name) const
{
    return lookUp(byName, name);
}

const Enum* Enums::find(Symbol name) const
{
    return lookUp(byName, name);
}

std::optional<FieldValue> converted(const FieldValue& value, const FieldValue& wanted)
{
    if (value.sameShapeAs(wanted))
        return value;
    if (!wanted.list && value.items.size() != 1)
        return std::nullopt;
    FieldValue result{wanted.type, wanted.list, wanted.enumeration, {}};
    for (const FieldItem& item : value.items) {
        std::optional<FieldItem> fitting = convertedItem(item, wanted.type);
        if (!fitting)
            return std::nullopt;
        result.items.push_back(std::move(*fitting));
    }
    return result;
}

std::vector<Field> resolvedFields(const Fields& fields, const EntityTypes& types)
{
    const EntityType* type = types.find(fields.type);
    if (!type)
        return fields.values;
    std::vector<Field> resolved;
    resolved.reserve(type->fields.size());
    for (const FieldDefinition& definition : type->fields) {
        const FieldValue* own = fields.find(definition.name);
        std::optional<FieldValue> value = own ? converted(*own, definition.initial) : std::nullopt;
        resolved.push_back({definition.name, value ? std::move(*value) : FieldValue(definition.initial)});
    }
    for (const Field& field : fields.values) {
        if (!type->find(field.name))
            resolved.push_back(field);
    }
    return resolved;
}

} // namespace diorama
