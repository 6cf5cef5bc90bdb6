#include "core/entities/fields_json.h"

#include "core/io/json_fields.h"
#include "core/support/files.h"

#include <cmath>

namespace diorama {
namespace {

using Layout = JsonWriter::Layout;

const PropertyInfo kIntItem{.kind = Kind::Integer, .range = {INT32_MIN, INT32_MAX}};
const PropertyInfo kFloatItem{.kind = Kind::Number, .range = {-1e300, 1e300}};
const PropertyInfo kColorItem{.kind = Kind::ColorAlpha};

std::string_view keyOf(FieldType type)
{
    return kFieldTypeKeys[static_cast<std::size_t>(type)];
}

std::optional<FieldType> typeNamed(std::string_view key)
{
    const auto found = std::ranges::find(kFieldTypeKeys, key);
    return found == kFieldTypeKeys.end()
               ? std::nullopt
               : std::optional(static_cast<FieldType>(found - kFieldTypeKeys.begin()));
}

FieldType readType(const JsonCursor& at)
{
    const std::optional<FieldType> type = typeNamed(at.text());
    if (!type)
        at.report(Text::tr("expected one of %1, found %2")
                      .arg("bool, int, float, string, color, enum, point, file, object")
                      .arg(at.describe()));
    return type.value_or(FieldType::String);
}

bool readsAsInt(double number)
{
    return number == std::trunc(number) && kIntItem.range.contains(number);
}

std::string readText(const std::optional<JsonCursor>& at)
{
    return at && at->expect(JsonType::String) ? std::string(at->text()) : std::string();
}

std::string readPath(const std::optional<JsonCursor>& at)
{
    return at ? resolvePath(readText(at), at->folder()) : std::string();
}

template <class T>
T readAs(const JsonCursor& at, const PropertyInfo& property)
{
    return std::get<T>(readValue(at, property, {}).value_or(T{}));
}

bool withinLimit(const JsonCursor& at, std::size_t limit)
{
    if (at.size() > limit)
        at.report(Text::tr("more than the limit of %1 items").arg(static_cast<double>(limit)));
    return at.size() <= limit;
}

Point readPointItem(const JsonCursor& at)
{
    Point point(0);
    if (!at.is(JsonType::Array) || at.size() != 2) {
        at.report(Text::tr("expected %1, found %2").arg("[x, y]").arg(at.describe()));
        return point;
    }
    for (const JsonCursor number : at)
        point[static_cast<int>(number.index())] = readNumber(number).value_or(0);
    return point;
}

ObjectReference readReference(const JsonCursor& at)
{
    if (at.is(JsonType::Null))
        return {};
    if (!at.is(JsonType::Object))
        return {readId(at).value_or(ObjectId{})};
    expectKeys(at, {"scene", "id"});
    return {readId(at.find("id").value_or(at)).value_or(ObjectId{}), readPath(at.find("scene"))};
}

FieldItem readItem(const JsonCursor& at, FieldType type)
{
    switch (type) {
    case FieldType::Bool: return at.expect(JsonType::Flag) && at.flag();
    case FieldType::Int: return static_cast<std::int32_t>(readAs<double>(at, kIntItem));
    case FieldType::Float: return readAs<double>(at, kFloatItem);
    case FieldType::String: return readText(at);
    case FieldType::Color: return readAs<Color>(at, kColorItem);
    case FieldType::Enum: return EnumValue{readText(at)};
    case FieldType::Point: return readPointItem(at);
    case FieldType::File: return FileValue{readPath(at)};
    case FieldType::Object: break;
    }
    return readReference(at);
}

/// Fills a value that has its shape already.
void readItems(const JsonCursor& at, FieldValue& value)
{
    if (!value.list) {
        value.items.front() = readItem(at, value.type);
    } else if (at.expect(JsonType::Array) && withinLimit(at, kMaxListItems)) {
        for (const JsonCursor item : at)
            value.items.push_back(readItem(item, value.type));
    }
}

FieldType bareTypeOf(const JsonCursor& at)
{
    if (at.is(JsonType::Number))
        return readsAsInt(at.number()) ? FieldType::Int : FieldType::Float;
    if (!at.is(JsonType::Array))
        return at.is(JsonType::Flag) ? FieldType::Bool : FieldType::String;
    FieldType type = FieldType::Int;
    for (const JsonCursor item : at) {
        if (type == FieldType::Int)
            type = bareTypeOf(item);
    }
    return type;
}

struct ItemWriter {
    JsonWriter& out;

    void operator()(bool flag) const { out.flag(flag); }
    void operator()(std::int32_t number) const { out.number(number); }
    void operator()(double number) const { writeValue(out, kFloatItem, number, {}); }
    void operator()(const std::string& text) const { out.string(text); }
    void operator()(Color color) const { out.string(colorText(color)); }
    void operator()(const EnumValue& value) const { out.string(value.name.str()); }
    void operator()(const FileValue& file) const { file.path.empty() ? out.string("") : out.path(file.path); }

    void operator()(Point point) const
    {
        static const PropertyInfo coordinate{.kind = Kind::Number};
        out.beginArray();
        writeValue(out, coordinate, point.x, {});
        writeValue(out, coordinate, point.y, {});
        out.end();
    }

    void operator()(const ObjectReference& reference) const
    {
        if (reference.id == ObjectId{})
            return out.null();
        if (reference.scene.empty())
            return writeId(out, reference.id);
        out.beginObject();
        out.key("scene").path(reference.scene);
        writeId(out.key("id"), reference.id);
        out.end();
    }
};

void noteLimit(JsonWriter& out, std::size_t count, std::size_t limit)
{
    if (count > limit)
        out.report(Text::tr("more than the limit of %1 items").arg(static_cast<double>(limit)));
}

void writeItems(JsonWriter& out, const FieldValue& value)
{
    if (!value.list)
        return std::visit(ItemWriter{out}, value.items.front());
    out.beginArray();
    for (const FieldItem& item : value.items)
        std::visit(ItemWriter{out}, item);
    out.end();
    noteLimit(out, value.items.size(), kMaxListItems);
}

/// Whether its items alone say what it is.
bool standsBare(const FieldValue& value)
{
    return value.type <= FieldType::String && std::ranges::any_of(value.items, [](const FieldItem& item) {
               const auto* number = std::get_if<double>(&item);
               return !number || !readsAsInt(*number);
           });
}

EntityType readEntityType(const JsonCursor& at)
{
    EntityType type;
    if (!expectKeys(at, {"color", "texture", "frame", "fields"}))
        return type;
    if (const auto color = at.find("color"))
        type.color = readAs<Color>(*color, kColorItem);
    type.texture = readText(at.find("texture"));
    type.frame = readText(at.find("frame"));
    const auto fields = at.find("fields");
    if (!fields || !fields->expect(JsonType::Array) || !withinLimit(*fields, kMaxFields))
        return type;
    for (const JsonCursor item : *fields) {
        FieldDefinition field = readFieldDefinition(item, {});
        if (type.find(field.name))
            item.report(Text::tr("an earlier field is also named %1").arg(quoteForMessage(field.name.str())));
        else
            type.fields.push_back(std::move(field));
    }
    return type;
}

Enum readEnum(const JsonCursor& at)
{
    Enum result;
    if (!at.expect(JsonType::Array) || !withinLimit(at, kMaxEnumValues))
        return result;
    for (const JsonCursor item : at) {
        if (const Symbol name = readText(item); std::ranges::find(result.values, name) == result.values.end())
            result.values.push_back(name);
        else
            item.report(Text::tr("an earlier value is also named %1").arg(item.describe()));
    }
    return result;
}

} // namespace

FieldValue readFieldValue(const JsonCursor& at)
{
    if (!at.is(JsonType::Object)) {
        FieldValue value = FieldValue::blank(bareTypeOf(at), at.is(JsonType::Array));
        readItems(at, value);
        return value;
    }
    const Symbol enumeration = readText(at.find("of"));
    if (const auto list = at.find("list")) {
        expectKeys(at, {"list", "of", "items"});
        FieldValue value = FieldValue::blank(readType(*list), true, enumeration);
        if (const auto items = at.find("items"))
            readItems(*items, value);
        return value;
    }
    for (const JsonCursor member : at) {
        if (const std::optional<FieldType> type = typeNamed(member.key())) {
            expectKeys(at, {keyOf(*type), "of"});
            return FieldValue::of(readItem(member, *type), enumeration);
        }
    }
    at.report(Text::tr("expected a key that names the field's type, such as \"point\" or \"list\""));
    return {};
}

void writeFieldValue(JsonWriter& out, const FieldValue& value)
{
    if (standsBare(value))
        return writeItems(out, value);
    out.beginObject();
    if (value.list)
        out.key("list").string(keyOf(value.type));
    else
        writeItems(out.key(keyOf(value.type)), value);
    if (!value.enumeration.empty())
        out.key("of").string(value.enumeration.str());
    if (value.list && !value.items.empty())
        writeItems(out.key("items"), value);
    out.end();
}

Fields readEntity(const JsonCursor& at)
{
    Fields fields;
    if (!expectKeys(at, {"type", "fields"}))
        return fields;
    fields.type = readText(at.find("type"));
    const auto values = at.find("fields");
    if (values && values->expect(JsonType::Object) && withinLimit(*values, kMaxFields)) {
        fields.values.reserve(values->size());
        for (const JsonCursor member : *values)
            fields.values.push_back({member.key(), readFieldValue(member)});
    }
    return fields;
}

void writeEntity(JsonWriter& out, const Fields& fields)
{
    out.beginObject();
    if (!fields.type.empty())
        out.key("type").string(fields.type.str());
    if (!fields.values.empty()) {
        out.key("fields").beginObject();
        for (const Field& field : fields.values)
            writeFieldValue(out.key(field.name.str()), field.value);
        out.end();
        noteLimit(out, fields.values.size(), kMaxFields);
    }
    out.end();
}

FieldDefinition readFieldDefinition(const JsonCursor& at, std::string_view otherKey)
{
    FieldDefinition field;
    std::vector<std::string_view> keys{"name", "type", "of", "list", "default", "min", "max", "help"};
    if (!otherKey.empty())
        keys.push_back(otherKey);
    if (!expectKeys(at, keys))
        return field;
    const auto list = at.find("list");
    field.name = readText(at.find("name"));
    field.initial =
        FieldValue::blank(readType(at.find("type").value_or(at)),
                          list && list->expect(JsonType::Flag) && list->flag(), readText(at.find("of")));
    field.help = readText(at.find("help"));
    if (const auto initial = at.find("default"); initial && field.initial.type != FieldType::Object)
        readItems(*initial, field.initial);
    if (const auto min = at.find("min"))
        field.min = readNumber(*min, kFloatItem.range);
    if (const auto max = at.find("max"))
        field.max = readNumber(*max, {field.min.value_or(kFloatItem.range.min), kFloatItem.range.max});
    return field;
}

void writeFieldDefinition(JsonWriter& out, const FieldDefinition& field)
{
    const FieldValue& initial = field.initial;
    out.key("name").string(field.name.str());
    out.key("type").string(keyOf(initial.type));
    if (!initial.enumeration.empty())
        out.key("of").string(initial.enumeration.str());
    if (initial.list)
        out.key("list").flag(true);
    if (initial != FieldValue::blank(initial.type, initial.list, initial.enumeration))
        writeItems(out.key("default"), initial);
    if (field.min)
        out.key("min").number(*field.min);
    if (field.max)
        out.key("max").number(std::max(*field.max, field.min.value_or(*field.max)));
    if (!field.help.empty())
        out.key("help").string(field.help);
}

EntityTypes readEntityTypes(const JsonCursor& at)
{
    EntityTypes types;
    readMap(at, types.byName, readEntityType);
    return types;
}

void writeEntityTypes(JsonWriter& out, const EntityTypes& types)
{
    out.beginObject(Layout::Lines);
    for (const auto& [name, type] : types.byName) {
        out.key(name).beginObject();
        if (type.color != EntityType{}.color)
            out.key("color").string(colorText(type.color));
        if (!type.texture.empty())
            out.key("texture").string(type.texture.str());
        if (!type.frame.empty())
            out.key("frame").string(type.frame.str());
        if (!type.fields.empty()) {
            out.key("fields").beginArray(Layout::Lines);
            for (const FieldDefinition& field : type.fields) {
                out.beginObject();
                writeFieldDefinition(out, field);
                out.end();
            }
            out.end();
            noteLimit(out, type.fields.size(), kMaxFields);
        }
        out.end();
    }
    out.end();
}

Enums readEnums(const JsonCursor& at)
{
    Enums enums;
    readMap(at, enums.byName, readEnum);
    return enums;
}

void writeEnums(JsonWriter& out, const Enums& enums)
{
    out.beginObject(Layout::Lines);
    for (const auto& [name, each] : enums.byName) {
        out.key(name).beginArray();
        for (const Symbol value : each.values)
            out.string(value.str());
        out.end();
        noteLimit(out, each.values.size(), kMaxEnumValues);
    }
    out.end();
}

} // namespace diorama
