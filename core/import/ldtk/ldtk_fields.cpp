// The part of ldtk_definitions.h that reads fields.

#include "core/import/ldtk/ldtk_definitions.h"

namespace diorama {
namespace {

/// From such as "Array<LocalEnum.Item>". A tile, and a type that we do not know, are kept as text.
FieldValue blankOfType(std::string_view type)
{
    const bool list = type.starts_with("Array<") && type.ends_with(">");
    if (list)
        type = type.substr(6, type.size() - 7);
    if (type.starts_with("LocalEnum.") || type.starts_with("ExternEnum."))
        return FieldValue::blank(FieldType::Enum, list, type.substr(type.find('.') + 1));
    constexpr std::pair<std::string_view, FieldType> kTypes[] = {
        {"Int", FieldType::Int},         {"Float", FieldType::Float}, {"Bool", FieldType::Bool},
        {"Color", FieldType::Color},     {"Point", FieldType::Point}, {"FilePath", FieldType::File},
        {"EntityRef", FieldType::Object}};
    const auto* known = std::ranges::find(kTypes, type, &std::pair<std::string_view, FieldType>::first);
    return FieldValue::blank(known == std::end(kTypes) ? FieldType::String : known->second, list);
}

} // namespace

FieldItem LdtkDefinitions::itemOf(const SourceNode& value, FieldType type, const LdtkFieldPlace& place,
                                  const Reporter& reporter)
{
    if (!value)
        return blankItem(type);
    switch (type) {
    case FieldType::Bool: return value.flag();
    case FieldType::Int: return value.integer(0, INT32_MIN, INT32_MAX);
    case FieldType::Float: return value.number(0, -1e300, 1e300);
    case FieldType::Enum: return EnumValue{value.text()};
    case FieldType::File: return FileValue{pathOf(value)};
    case FieldType::Point: return place.firstCell + value.point("cx", "cy") * place.cellSize;
    case FieldType::Color: {
        if (!value.is(JsonType::Number))
            return parseColor(value.view()).value_or(Color());
        const auto byte = [bits = value.integer()](int shift) {
            return static_cast<std::uint8_t>(bits >> shift);
        };
        return Color{byte(16), byte(8), byte(0), 255};
    }
    case FieldType::Object: {
        const std::string iid = value["entityIid"].text();
        if (const auto scene = sceneOfEntity.find(iid); scene != sceneOfEntity.end())
            return ObjectReference{idFromText(iid), scene->second == place.scene ? "" : scene->second};
        reporter.note(Text::tr("a reference is cleared: there is no entity %1").arg(quoteForMessage(iid)));
        return ObjectReference{};
    }
    case FieldType::String: break;
    }
    if (!value["tilesetUid"])
        return value.text();
    Object sprite;
    return show(sprite, value, reporter).empty() ? std::string()
                                                 : sprite.texture.str() + "/" + sprite.frame.str();
}

std::vector<FieldDefinition> LdtkDefinitions::fieldDefinitions(const SourceNode& list)
{
    EntityType type;
    for (const SourceNode& node : list.children()) {
        FieldDefinition field{node.need("identifier").text(), blankOfType(node["__type"].view()),
                              node["doc"].text()};
        const FieldType kind = field.initial.type;
        const SourceNode initial = node["defaultOverride"]["params"].at(0);
        if (!field.initial.list && kind <= FieldType::Enum && node["__type"].view() != "Tile")
            field.initial.items.front() = itemOf(initial, kind, {}, reporter_);
        if (node["min"] && (kind == FieldType::Int || kind == FieldType::Float))
            field.min = node["min"].number(0, -1e300, 1e300);
        if (node["max"] && (kind == FieldType::Int || kind == FieldType::Float))
            field.max = node["max"].number(0, -1e300, 1e300);
        declareEnumValues(shared, field.initial);
        // Three more may follow: tags, width and height.
        if (type.fields.size() + 3 >= kMaxFields)
            node.complain(Text::tr("more than the limit of %1 fields").arg(kMaxFields - 3));
        else if (!type.find(field.name))
            type.fields.push_back(std::move(field));
    }
    return std::move(type.fields);
}

Fields LdtkDefinitions::fieldsOf(const SourceNode& owner, Symbol type, const LdtkFieldPlace& place,
                                 const Reporter& reporter)
{
    Fields fields{type, {}};
    for (const SourceNode& node : owner["fieldInstances"].children()) {
        FieldValue value = blankOfType(node["__type"].view());
        const SourceNode given = node["__value"];
        if (!given || fields.values.size() > kMaxFields)
            continue;
        if (value.list) {
            for (const SourceNode& item : given.children())
                value.items.push_back(itemOf(item, value.type, place, reporter));
        } else {
            value.items.front() = itemOf(given, value.type, place, reporter);
        }
        fields.set(node["__identifier"].view(), std::move(value));
    }
    return fields;
}

} // namespace diorama
