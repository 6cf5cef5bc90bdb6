#include "core/io/json_cursor.h"

#include "core/io/json_writer.h"

namespace diorama {
namespace {

Text nameOf(JsonType type)
{
    switch (type) {
    case JsonType::Flag: return Text::tr("true or false");
    case JsonType::Number: return Text::tr("a number");
    case JsonType::String: return Text::tr("a string");
    case JsonType::Array: return Text::tr("a list");
    case JsonType::Object: return Text::tr("an object");
    case JsonType::Null: break;
    }
    return Text::plain("null");
}

} // namespace

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const
{
    for (const JsonCursor member : *this) {
        if (member.key() == key)
            return member;
    }
    return std::nullopt;
}

std::string JsonCursor::pointer() const
{
    if (depth() == 0)
        return {};
    return parent().pointer() + pointerStep(parent().is(JsonType::Object) ? key() : std::to_string(index()));
}

Text JsonCursor::describe() const
{
    switch (type()) {
    case JsonType::Flag: return Text::plain(flag() ? "true" : "false");
    case JsonType::Number: return Text::plain(formatNumber(number()));
    case JsonType::String: return Text::plain(quoteForMessage(text()));
    default: return nameOf(type());
    }
}

Error JsonCursor::error(Text message) const
{
    return {tape_->file, pointer(), std::move(message), line()};
}

void JsonCursor::report(Text message) const
{
    if (!tape_->full())
        tape_->problems.push_back(error(std::move(message)));
}

bool JsonCursor::reportType(JsonType wanted) const
{
    report(Text::tr("expected %1, found %2").arg(nameOf(wanted)).arg(describe()));
    return false;
}

std::string pointerStep(std::string_view key)
{
    std::string step = "/";
    for (const char letter : key) {
        if (letter == '~' || letter == '/')
            step += letter == '~' ? "~0" : "~1";
        else
            step += letter;
    }
    return step;
}

std::string quoteForMessage(std::string_view text)
{
    constexpr std::size_t kShown = 60;
    return quoteJson(text.substr(0, kShown)) + (text.size() > kShown ? "..." : "");
}

} // namespace diorama
