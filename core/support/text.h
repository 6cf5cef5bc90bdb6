#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Words for a user, kept as pattern and arguments so that the app can translate them.
/// Write `Text::tr("expected %1").arg(value)`: Qt's extractor finds patterns by that spelling.
class Text {
#ifdef READ_ONLY_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Text)
#endif

public:
    /// Returns a pattern in the user's language.
    using Translator = std::string (*)(const char* pattern);

    Text() = default;
    /// `pattern` must be a string literal.
    static Text tr(const char* pattern);
    /// Text that is never translated, such as a name or a library's message.
    static Text plain(std::string_view text);

    [[nodiscard]] Text arg(Text text) const;
    [[nodiscard]] Text arg(std::string_view text) const
    {
        return arg(plain(text));
    }
    [[nodiscard]] Text arg(double number) const;

    /// Arguments are put in once: a "%1" inside one stays as it is.
    std::string str(Translator translator = nullptr) const;
    bool empty() const
    {
        return !pattern_ && plain_.empty();
    }
    bool operator==(const Text& other) const
    {
        return str() == other.str();
    }

private:
    const char* pattern_ = nullptr;
    std::string plain_;
    std::vector<Text> arguments_;
};

/// The shortest decimal that reads back as `number`, the same in every locale.
std::string formatNumber(double number);

} // namespace diorama
