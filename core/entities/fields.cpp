#include "core/entities/fields.h"

namespace diorama {

FieldValue FieldValue::of(FieldItem item, Symbol enumeration)
{
    FieldValue value{static_cast<FieldType>(item.index()), false, enumeration, {}};
    value.items.push_back(std::move(item));
    return value;
}

FieldValue FieldValue::listOf(FieldType type, std::vector<FieldItem> items, Symbol enumeration)
{
    return {type, true, enumeration, std::move(items)};
}

FieldValue FieldValue::blank(FieldType type, bool list, Symbol enumeration)
{
    return list ? listOf(type, {}, enumeration) : of(blankItem(type), enumeration);
}

const FieldValue* Fields::find(Symbol name) const
{
    const auto found = std::ranges::find(values, name, &Field::name);
    return found == values.end() ? nullptr : &found->value;
}

void Fields::set(Symbol name, FieldValue value)
{
    if (const auto found = std::ranges::find(values, name, &Field::name); found != values.end())
        found->value = std::move(value);
    else
        values.push_back({name, std::move(value)});
}

void Fields::remove(Symbol name)
{
    std::erase_if(values, [name](const Field& field) { return field.name == name; });
}

FieldItem blankItem(FieldType type)
{
    static const std::array<FieldItem, std::variant_size_v<FieldItem>> blanks{
        false, 0, 0.0, std::string(), Color{}, EnumValue{}, Point(0), FileValue{}, ObjectReference{}};
    return blanks[static_cast<std::size_t>(type)];
}

void setFields(Parts& parts, Fields fields)
{
    if (fields.empty())
        parts.remove<Fields>();
    else
        parts.edit<Fields>() = std::move(fields);
}

} // namespace diorama
