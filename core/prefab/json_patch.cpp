#include "core/prefab/json_patch.h"

#include "core/io/json_stream.h"

#include <charconv>

namespace diorama {
namespace {

constexpr std::string_view kLiteralNull = "$null";

class RootVisitor : public JsonVisitor {
public:
    explicit RootVisitor(const std::function<void(const JsonCursor&)>& reader) : reader_(reader) {}

    Next finished(const JsonCursor& value) override
    {
        if (value.depth() == 0)
            reader_(value);
        return Next::Keep;
    }

private:
    const std::function<void(const JsonCursor&)>& reader_;
};

std::optional<Error> readText(std::string_view json, const std::filesystem::path& folder,
                              const std::function<void(const JsonCursor&)>& reader)
{
    JsonSource source(json);
    JsonTape tape{.folder = folder};
    RootVisitor visitor(reader);
    if (const Result<> parsed = streamJson(source, tape, visitor); !parsed)
        return parsed.error();
    return tape.problems.empty() ? std::nullopt : std::optional(tape.problems.front());
}

} // namespace

JsonTree JsonTree::of(const JsonCursor& at)
{
    JsonTree tree{at.type(), at.number(), std::string(at.text()), std::string(at.key())};
    for (const JsonCursor child : at)
        tree.children.push_back(of(child));
    return tree;
}

JsonTree JsonTree::parse(std::string_view json)
{
    JsonTree tree;
    readText(json, {}, [&](const JsonCursor& root) { tree = of(root); });
    return tree;
}

void JsonTree::write(JsonWriter& out) const
{
    switch (type) {
    case JsonType::Null: return out.null();
    case JsonType::Flag: return out.flag(number != 0);
    case JsonType::Number: return out.number(number);
    case JsonType::String: return out.string(text);
    case JsonType::Array: out.beginArray(); break;
    case JsonType::Object: out.beginObject(); break;
    }
    for (const JsonTree& child : children)
        child.write(type == JsonType::Object ? out.key(child.key) : out);
    out.end();
}

std::optional<Error> JsonTree::read(const std::filesystem::path& folder,
                                    const std::function<void(const JsonCursor&)>& reader) const
{
    JsonWriter out;
    out.beginObject();
    write(out.key(key));
    out.end();
    return readText(out.text(), folder, [&](const JsonCursor& root) { reader(*root.begin()); });
}

const JsonTree* JsonTree::find(std::string_view name) const
{
    const auto found = std::ranges::find(children, name, &JsonTree::key);
    return found == children.end() ? nullptr : &*found;
}

JsonTree* JsonTree::reach(std::string_view name)
{
    if (type == JsonType::Array) {
        std::size_t index = children.size();
        std::from_chars(name.data(), name.data() + name.size(), index);
        return index < children.size() ? &children[index] : nullptr;
    }
    if (type != JsonType::Object)
        *this = {.type = JsonType::Object, .key = key};
    const auto found = std::ranges::find(children, name, &JsonTree::key);
    return found != children.end() ? &*found : &children.emplace_back(JsonTree{.key = std::string(name)});
}

void JsonTree::remove(std::string_view name)
{
    std::erase_if(children, [&](const JsonTree& child) { return child.key == name; });
}

std::optional<JsonTree> patchBetween(const JsonTree& from, const JsonTree& to)
{
    if (to.type != JsonType::Object) {
        if (from == to)
            return std::nullopt;
        if (to.type != JsonType::Null)
            return to;
        const JsonTree mark{.type = JsonType::Flag, .number = 1, .key = std::string(kLiteralNull)};
        return JsonTree{.type = JsonType::Object, .key = to.key, .children = {mark}};
    }
    const bool merges = from.type == JsonType::Object;
    std::unordered_map<std::string_view, const JsonTree*> earlier;
    for (std::size_t index = 0; merges && index < from.children.size(); ++index)
        earlier[from.children[index].key] = &from.children[index];
    JsonTree patch{.type = JsonType::Object, .key = to.key};
    const JsonTree absent{.type = JsonType::Flag, .number = -1};
    for (const JsonTree& child : to.children) {
        const auto before = earlier.extract(child.key);
        if (std::optional<JsonTree> change = patchBetween(before ? *before.mapped() : absent, child))
            patch.children.push_back(std::move(*change));
    }
    for (const JsonTree& child : from.children) {
        if (earlier.contains(child.key))
            patch.children.push_back({.key = child.key});
    }
    return merges && patch.children.empty() ? std::nullopt : std::optional(std::move(patch));
}

void applyPatch(JsonTree& tree, const JsonTree& patch)
{
    if (patch.type != JsonType::Object) {
        tree = patch;
        return;
    }
    if (patch.find(kLiteralNull)) {
        tree = {.key = patch.key};
        return;
    }
    if (tree.type != JsonType::Object)
        tree = {.type = JsonType::Object, .key = patch.key};
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < tree.children.size(); ++index)
        places[tree.children[index].key] = index;
    for (const JsonTree& change : patch.children) {
        if (change.type == JsonType::Null) {
            places.erase(change.key);
            continue;
        }
        const auto [place, added] = places.try_emplace(change.key, tree.children.size());
        applyPatch(added ? tree.children.emplace_back() : tree.children[place->second], change);
    }
    std::erase_if(tree.children, [&](const JsonTree& child) { return !places.contains(child.key); });
}

} // namespace diorama
