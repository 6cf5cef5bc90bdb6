#pragma once

#include "core/support/error.h"

#include <filesystem>
#include <optional>

namespace diorama {

/// `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
std::string quoteJson(std::string_view text);

/// Writes JSON in the scene file's layout, the same in every locale.
class JsonWriter {
public:
    enum class Layout : std::uint8_t {
        Inline,
        Lines ///< One child a line, so that git can merge edits to different children.
    };

    /// Paths are written relative to `folder`, or absolute if it is empty.
    explicit JsonWriter(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

    void beginObject(Layout layout = Layout::Inline) { begin('{', '}', layout); }
    void beginArray(Layout layout = Layout::Inline) { begin('[', ']', layout); }
    /// Closes the innermost array or object.
    void end();

    /// Follow it with one value.
    JsonWriter& key(std::string_view name);
    void null();
    void flag(bool value);
    /// The shortest decimal that reads back the same.
    void number(double value);
    void string(std::string_view text);
    void path(std::string_view absolute);
    /// A value that is JSON already.
    void raw(std::string_view json)
    {
        beginValue();
        text_ += json;
    }

    /// Notes that the value just written could not be read back. Only the first such problem is kept.
    void report(Text message);
    const std::optional<Error>& problem() const { return problem_; }

    /// What has been written. A streaming caller takes it and clears it now and then.
    std::string& text() { return text_; }

private:
    struct Open {
        char closer = 0;
        Layout layout{};
        std::size_t count = 0;
        std::string key; ///< Of its latest member.
    };

    void begin(char opener, char closer, Layout layout);
    void separate();
    void beginValue();
    void newLine();
    void quote(std::string_view text);

    std::filesystem::path folder_;
    std::string text_;
    std::vector<Open> open_;
    std::size_t indent_ = 0;
    std::optional<Error> problem_;
};

} // namespace diorama
