#include "core/support/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace diorama {

Text Text::tr(const char* pattern)
{
    Text text;
    text.pattern_ = pattern;
    return text;
}

Text Text::plain(std::string_view text)
{
    Text result;
    result.plain_ = text;
    return result;
}

Text Text::arg(Text text) const
{
    Text result = *this;
    result.arguments_.push_back(std::move(text));
    return result;
}

Text Text::arg(double number) const
{
    return arg(formatNumber(number));
}

std::string Text::str(Translator translator) const
{
    if (!pattern_)
        return plain_;
    const std::string pattern = translator ? translator(pattern_) : pattern_;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < arguments_.size()) {
            result += arguments_[argument].str(translator);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string formatNumber(double number)
{
    std::array<char, 64> digits{};
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e16);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format).ptr};
}

} // namespace diorama
