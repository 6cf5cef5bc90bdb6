#pragma once

#include "core/io/json_stream.h"
#include "core/io/json_writer.h"

namespace diorama {

/// A JSON value that keeps its file's layout. What stood on one line stays one string until it is `opened`,
/// so a million sprites take little more memory than their text.
struct JsonOutline {
    std::string key;
    std::string text;                  ///< The whole value, unless it is open.
    std::vector<JsonOutline> children; ///< Only if it is open.
    std::uint64_t hash = 0;            ///< Of its content, whatever its layout and the order of its keys.
    JsonType type = JsonType::Null;
    JsonWriter::Layout layout = JsonWriter::Layout::Inline;

    static Result<JsonOutline> read(JsonSource& source, const std::string& file = {});
    /// `json` must be sound.
    static JsonOutline of(std::string_view json);

    bool isOpen() const { return text.empty(); }
    /// Makes its `children` available.
    void open();
    /// Of an open object. Null if absent.
    const JsonOutline* find(std::string_view name) const;
    JsonOutline* find(std::string_view name);

    void write(JsonWriter& out) const;
    std::string str() const;
};

} // namespace diorama
