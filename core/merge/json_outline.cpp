#include "core/merge/json_outline.h"

#include <bit>

namespace diorama {
namespace {

using Layout = JsonWriter::Layout;

std::uint64_t mixed(std::uint64_t a, std::uint64_t b)
{
    const std::uint64_t product = (std::rotl(a, 23) ^ b) * 0x9E3779B97F4A7C15U;
    return (product ^ product >> 31) * 0xBF58476D1CE4E5B9U;
}

std::uint64_t hashOfChildren(const JsonOutline& tree)
{
    auto hash = static_cast<std::uint64_t>(tree.type);
    for (const JsonOutline& child : tree.children)
        hash = tree.type == JsonType::Array ? mixed(hash, child.hash)
                                            : hash + mixed(std::hash<std::string>()(child.key), child.hash);
    return hash;
}

class TreeBuilder : public JsonVisitor {
public:
    void opened(const JsonCursor& value) override
    {
        // An empty list gives no sign of its layout.
        const bool listsObjects = value.key() == "sprites" || value.key() == "layers";
        open_.push_back({.type = value.type(), .layout = listsObjects ? Layout::Lines : Layout::Inline});
    }

    Next finished(const JsonCursor& value) override
    {
        JsonOutline tree = value.is(JsonType::Array) || value.is(JsonType::Object) ? close() : scalar(value);
        if (open_.empty()) {
            root = std::move(tree);
            return Next::Keep;
        }
        tree.key = value.key();
        if (value.index() == 0 && value.line() > value.parent().line())
            open_.back().layout = Layout::Lines;
        open_.back().children.push_back(std::move(tree));
        // An object's members stay, so that a key that stands twice is found.
        return open_.back().type == JsonType::Array ? Next::Drop : Next::Keep;
    }

    JsonOutline root;

private:
    JsonOutline scalar(const JsonCursor& value)
    {
        switch (value.type()) {
        case JsonType::Flag: out_.flag(value.flag()); break;
        case JsonType::Number: out_.number(value.number()); break;
        case JsonType::String: out_.string(value.text()); break;
        default: out_.null();
        }
        JsonOutline tree{
            .text = out_.text(), .hash = std::hash<std::string>()(out_.text()), .type = value.type()};
        out_.text().clear();
        return tree;
    }

    JsonOutline close()
    {
        JsonOutline tree = std::move(open_.back());
        open_.pop_back();
        tree.hash = hashOfChildren(tree);
        if (open_.empty() || tree.layout == Layout::Lines ||
            std::ranges::any_of(tree.children, &JsonOutline::isOpen))
            return tree;
        tree.write(out_);
        out_.text().pop_back();
        tree.text = out_.text();
        tree.children = std::vector<JsonOutline>();
        out_.text().clear();
        return tree;
    }

    std::vector<JsonOutline> open_;
    JsonWriter out_;
};

} // namespace

Result<JsonOutline> JsonOutline::read(JsonSource& source, const std::string& file)
{
    JsonTape tape{.file = file};
    TreeBuilder builder;
    if (const Result<> parsed = streamJson(source, tape, builder); !parsed)
        return fail(parsed.error());
    if (!tape.problems.empty())
        return fail(tape.problems.front());
    return std::move(builder.root);
}

JsonOutline JsonOutline::of(std::string_view json)
{
    JsonSource source(json);
    return read(source).value_or(JsonOutline{.text = "null"});
}

void JsonOutline::open()
{
    if (!isOpen() && (type == JsonType::Array || type == JsonType::Object))
        children = of(std::exchange(text, {})).children;
}

const JsonOutline* JsonOutline::find(std::string_view name) const
{
    const auto found = std::ranges::find(children, name, &JsonOutline::key);
    return found == children.end() ? nullptr : &*found;
}

JsonOutline* JsonOutline::find(std::string_view name)
{
    const auto found = std::ranges::find(children, name, &JsonOutline::key);
    return found == children.end() ? nullptr : &*found;
}

void JsonOutline::write(JsonWriter& out) const
{
    if (!isOpen())
        return out.raw(text);
    if (type == JsonType::Array)
        out.beginArray(layout);
    else
        out.beginObject(layout);
    for (const JsonOutline& child : children)
        child.write(type == JsonType::Array ? out : out.key(child.key));
    out.end();
}

std::string JsonOutline::str() const
{
    JsonWriter out;
    write(out);
    return std::move(out.text());
}

} // namespace diorama
