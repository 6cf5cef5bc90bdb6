#include "core/prefab/prefab_json.h"

#include "core/entities/fields_json.h"
#include "core/level/checksum.h"
#include "core/prefab/bindings.h"
#include "core/support/files.h"

#include <charconv>

namespace diorama {
namespace {

using Layout = JsonWriter::Layout;

template <class Read>
void forEachItem(const std::optional<JsonCursor>& list, Read read)
{
    if (list && list->expect(JsonType::Array)) {
        for (const JsonCursor item : *list)
            read(item);
    }
}

Binding readBinding(const JsonCursor& at)
{
    if (!expectKeys(at, {"object", "property"}))
        return {};
    const std::optional<JsonCursor> object = at.find("object");
    const std::optional<JsonCursor> property = at.find("property");
    if (!object || !property || !property->expect(JsonType::String)) {
        at.report(Text::tr("expected the keys \"object\" and \"property\""));
        return {};
    }
    return {readId(*object).value_or(ObjectId{}), std::string(property->text())};
}

PrefabSettings readPrefabSettings(const JsonCursor& at)
{
    PrefabSettings settings;
    if (!expectKeys(at, {"root", "parameters"}))
        return settings;
    if (const std::optional<JsonCursor> root = at.find("root"))
        settings.root = readId(*root).value_or(ObjectId{});
    forEachItem(at.find("parameters"), [&](const JsonCursor& item) {
        if (item.index() >= kMaxFields)
            return item.report(Text::tr("more than the limit of %1 items").arg(kMaxFields));
        Parameter parameter{readFieldDefinition(item, "bind")};
        forEachItem(item.find("bind"),
                    [&](const JsonCursor& each) { parameter.bindings.push_back(readBinding(each)); });
        const Symbol name = parameter.definition.name;
        if (std::ranges::any_of(settings.parameters,
                                [&](const Parameter& other) { return other.definition.name == name; }))
            return item.report(
                Text::tr("an earlier parameter is also named %1").arg(quoteForMessage(name.str())));
        settings.parameters.push_back(std::move(parameter));
    });
    return settings;
}

void writeParameter(JsonWriter& out, const Parameter& parameter)
{
    out.beginObject();
    writeFieldDefinition(out, parameter.definition);
    if (!parameter.bindings.empty()) {
        out.key("bind").beginArray(parameter.bindings.size() > 1 ? Layout::Lines : Layout::Inline);
        for (const Binding& binding : parameter.bindings) {
            out.beginObject();
            writeId(out.key("object"), binding.object);
            out.key("property").string(binding.property);
            out.end();
        }
        out.end();
    }
    out.end();
}

void writePrefabSettings(JsonWriter& out, const PrefabSettings& settings)
{
    out.beginObject();
    if (settings.root != ObjectId{})
        writeId(out.key("root"), settings.root);
    if (!settings.parameters.empty()) {
        out.key("parameters").beginArray(Layout::Lines);
        for (const Parameter& parameter : settings.parameters)
            writeParameter(out, parameter);
        out.end();
        if (settings.parameters.size() > kMaxFields)
            out.report(Text::tr("more than the limit of %1 items").arg(kMaxFields));
    }
    out.end();
}

SpawnablePrefabs readSpawnable(const JsonCursor& at)
{
    SpawnablePrefabs spawnable;
    forEachItem(at, [&](const JsonCursor& item) {
        if (item.expect(JsonType::String))
            spawnable.files.push_back(resolvePath(item.text(), item.folder()));
    });
    return spawnable;
}

void writeSpawnable(JsonWriter& out, const SpawnablePrefabs& spawnable)
{
    out.beginArray(Layout::Lines);
    for (const std::string& file : spawnable.files)
        out.path(file);
    out.end();
}

PrefabArguments readArguments(const JsonCursor& at)
{
    PrefabArguments arguments;
    if (at.expect(JsonType::Object)) {
        for (const JsonCursor member : at)
            arguments.values.push_back({member.key(), readFieldValue(member)});
    }
    std::ranges::stable_sort(
        arguments.values, {}, [](const Field& field) -> auto& { return field.name.str(); });
    return arguments;
}

void writeArguments(JsonWriter& out, const PrefabArguments& arguments)
{
    out.beginObject();
    for (const Field& field : arguments.values)
        writeFieldValue(out.key(field.name.str()), field.value);
    out.end();
}

IdPath readIdPath(const JsonCursor& at)
{
    constexpr std::size_t kDigits = 16;
    IdPath path;
    bool sound = at.is(JsonType::String);
    for (std::string_view rest = at.text(); sound && !rest.empty();) {
        std::uint64_t id = 0;
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), id, 16).ptr;
        sound = end == rest.data() + kDigits && (rest.size() == kDigits || *end == '/');
        path.push_back(ObjectId{id});
        rest.remove_prefix(std::min(kDigits + 1, rest.size()));
    }
    if (!sound)
        at.report(Text::tr("expected ids of 16 hexadecimal digits with slashes between, found %1")
                      .arg(at.describe()));
    return path;
}

void writeIdPath(JsonWriter& out, const IdPath& path)
{
    std::string text;
    for (const ObjectId id : path)
        text += (text.empty() ? "" : "/") + hexadecimal(static_cast<std::uint64_t>(id));
    out.string(text);
}

ChildName readChildName(const JsonCursor& at)
{
    if (at.is(JsonType::Number))
        return {{}, static_cast<std::size_t>(readNumber(at, {0, kMaxLayerSprites}).value_or(0))};
    return {readIdPath(at)};
}

/// Keys in `others` are the caller's.
MemberOverride readChanges(const JsonCursor& at, KeyList others)
{
    MemberOverride change;
    const auto& rows = FieldIndex<Object>::rows();
    for (const JsonCursor member : at) {
        if (std::ranges::find(others, member.key()) != others.end())
            continue;
        const auto row = std::ranges::find(rows, member.key(), &FieldIndex<Object>::Row::key);
        if (row != rows.end() && canOverride(*row->property)) {
            if (std::optional<Value> value = readValue(member, *row->property, row->defaultValue))
                change.properties.push_back({row->property, std::move(*value)});
        } else if (member.key() == "order") {
            forEachItem(member, [&](const JsonCursor& item) { change.order.push_back(readChildName(item)); });
        } else if (isPartKey(member.key())) {
            change.parts.push_back(JsonTree::of(member));
            change.folder = at.folder();
        } else {
            std::vector<std::string> known{"order"};
            for (const std::string_view key : keysWith(objectParts(), others))
                known.emplace_back(key);
            for (const auto& each : std::span(rows).subspan(1))
                known.emplace_back(each.key);
            reportUnknownKey(member, known);
        }
    }
    return change;
}

MemberOverride readOverride(const JsonCursor& at)
{
    if (!at.expect(JsonType::Object))
        return {};
    MemberOverride change = readChanges(at, {"member", "removed", "folder"});
    if (const std::optional<JsonCursor> member = at.find("member"))
        change.path = readIdPath(*member);
    else
        at.report(Text::tr("expected the key \"member\", with the ids that lead to it"));
    if (const std::optional<JsonCursor> removed = at.find("removed");
        removed && removed->expect(JsonType::Flag))
        change.removed = removed->flag();
    if (const std::optional<JsonCursor> folder = at.find("folder");
        folder && folder->expect(JsonType::String))
        change.folder = pathFromUtf8(resolvePath(folder->text(), at.folder()));
    return change;
}

void writeChanges(JsonWriter& out, const MemberOverride& change)
{
    for (const InstanceOverride& each : change.properties)
        writeValue(out.key(each.property->key), *each.property, each.value, each.property->defaultValue());
    for (const JsonTree& patch : change.parts)
        patch.write(out.key(patch.key));
    if (change.order.empty())
        return;
    out.key("order").beginArray();
    for (const ChildName& child : change.order) {
        if (child.member.empty())
            out.number(static_cast<double>(child.added));
        else
            writeIdPath(out, child.member);
    }
    out.end();
}

} // namespace

PartFormat prefabSettingsFormat()
{
    return partFormat<PrefabSettings, readPrefabSettings, writePrefabSettings>("prefab");
}

PartFormat spawnableFormat()
{
    return partFormat<SpawnablePrefabs, readSpawnable, writeSpawnable>("spawnable");
}

PartFormat argumentsFormat()
{
    return partFormat<PrefabArguments, readArguments, writeArguments>("arguments", ObjectType::Group);
}

Overrides readInstance(const JsonCursor& at, Object& group)
{
    group.type = ObjectType::Group;
    Overrides overrides{{readChanges(at, {"type", "id", "prefab", "arguments", "overrides", "sprites"})}};
    if (const std::optional<JsonCursor> type = at.find("type"); type && type->text() != "group")
        type->report(Text::tr("an instance of a prefab is always a group"));
    if (const std::optional<JsonCursor> arguments = at.find("arguments"))
        readObjectPart(*arguments, group);
    forEachItem(at.find("overrides"),
                [&](const JsonCursor& item) { overrides.members.push_back(readOverride(item)); });
    return overrides;
}

void writeInstance(JsonWriter& out, const Object& group, const Instance& instance, ObjectId id,
                   const std::filesystem::path& folder)
{
    const std::span<const MemberOverride> changes = instance.overrides.members;
    out.key("prefab").path(instance.prefab->file);
    writeChanges(out, changes.front());
    if (const auto* arguments = group.details->parts.find<PrefabArguments>())
        writeArguments(out.key("arguments"), *arguments);
    if (id != ObjectId{})
        writeId(out.key("id"), id);
    if (changes.size() == 1)
        return;
    out.key("overrides").beginArray(Layout::Lines);
    for (const MemberOverride& change : changes.subspan(1)) {
        out.beginObject();
        writeIdPath(out.key("member"), change.path);
        if (change.removed)
            out.key("removed").flag(true);
        // Without its member there is no telling which of an override's strings are paths.
        if (!change.parts.empty() && !change.folder.empty() && change.folder != folder)
            out.key("folder").path(utf8(change.folder));
        writeChanges(out, change);
        out.end();
    }
    out.end();
}

} // namespace diorama
