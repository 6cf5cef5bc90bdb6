#include "core/effects/shader_tokens.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace diorama {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter)
{
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

} // namespace

std::vector<ShaderLine> linesOfShader(std::string_view text)
{
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    enum class Within : std::uint8_t { Code, LineComment, BlockComment } within = Within::Code;
    std::vector<ShaderLine> lines(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view pair = text.substr(at, 2);
        if (text[at] == '\n') {
            lines.emplace_back();
            within = within == Within::LineComment ? Within::Code : within;
        } else if (within == Within::Code && (pair == "//" || pair == "/*")) {
            within = pair == "//" ? Within::LineComment : Within::BlockComment;
            lines.back().code += ' ';
            ++at;
        } else if (within == Within::BlockComment && pair == "*/") {
            within = Within::Code;
            ++at;
        } else if (within != Within::BlockComment && text[at] != '\r') {
            (within == Within::Code ? lines.back().code : lines.back().comment) += text[at];
        }
    }
    return lines;
}

std::string_view ShaderTokens::rest()
{
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    rest_ = rest_.substr(0, rest_.find_last_not_of(" \t") + 1);
    return rest_;
}

bool ShaderTokens::take(std::string_view token)
{
    if (!rest().starts_with(token) ||
        (isWordLetter(token.back()) && rest_.size() > token.size() && isWordLetter(rest_[token.size()])))
        return false;
    rest_.remove_prefix(token.size());
    return true;
}

std::string_view ShaderTokens::word()
{
    if (rest().empty() || isDigit(rest_.front()))
        return {};
    const std::string_view found =
        rest_.substr(0, std::ranges::find_if_not(rest_, isWordLetter) - rest_.begin());
    rest_.remove_prefix(found.size());
    return found;
}

std::optional<double> ShaderTokens::number()
{
    // In "0..1" the first point is no part of the number.
    const std::string_view text = rest().substr(0, rest_.find(".."));
    double value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc{} || !std::isfinite(value))
        return std::nullopt;
    rest_.remove_prefix(end - text.data());
    if (rest_.starts_with('f'))
        rest_.remove_prefix(1);
    return value;
}

} // namespace diorama
