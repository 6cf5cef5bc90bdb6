#include "core/io/json_writer.h"

#include "core/io/json_cursor.h"
#include "core/support/files.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace diorama {

std::string quoteJson(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void JsonWriter::begin(char opener, char closer, Layout layout)
{
    beginValue();
    text_ += opener;
    open_.push_back({closer, layout});
    if (layout == Layout::Lines)
        ++indent_;
}

void JsonWriter::end()
{
    if (open_.back().layout == Layout::Lines) {
        --indent_;
        newLine();
    }
    text_ += open_.back().closer;
    open_.pop_back();
    if (open_.empty())
        text_ += '\n';
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    separate();
    open_.back().key = name;
    quote(name);
    text_ += ':';
    text_ += ' ';
    return *this;
}

void JsonWriter::null()
{
    beginValue();
    text_ += "null";
}

void JsonWriter::flag(bool value)
{
    beginValue();
    text_ += value ? "true" : "false";
}

void JsonWriter::number(double value)
{
    beginValue();
    if (!std::isfinite(value))
        report(Text::tr("expected a number, found %1").arg(value));
    text_ += formatNumber(value + 0.0); // The sum turns -0 into 0.
}

void JsonWriter::string(std::string_view text)
{
    beginValue();
    quote(text);
}

void JsonWriter::path(std::string_view absolute)
{
    string(folder_.empty() ? absolute : relativePath(absolute, folder_));
}

void JsonWriter::report(Text message)
{
    if (problem_)
        return;
    problem_ = {.message = std::move(message)};
    for (const Open& level : open_)
        problem_->path += pointerStep(level.closer == '}' ? level.key : std::to_string(level.count - 1));
}

void JsonWriter::separate()
{
    Open& level = open_.back();
    const bool first = level.count++ == 0;
    if (!first)
        text_ += ',';
    if (level.layout == Layout::Lines)
        newLine();
    else if (!first)
        text_ += ' ';
}

void JsonWriter::beginValue()
{
    if (!open_.empty() && open_.back().closer == ']')
        separate();
}

void JsonWriter::newLine()
{
    text_ += '\n';
    text_.append(indent_, ' ');
}

void JsonWriter::quote(std::string_view text)
{
    const auto plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (!std::ranges::all_of(text, plain)) {
        text_ += quoteJson(text);
        return;
    }
    text_ += '"';
    text_ += text;
    text_ += '"';
}

} // namespace diorama
