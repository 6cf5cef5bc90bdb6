#pragma once

#include "core/io/json_cursor.h"
#include "core/io/json_writer.h"

#include <functional>

namespace diorama {

/// A small JSON value in memory. As a patch it is a JSON Merge Patch: an object changes only the keys that it
/// has, and null removes a key. A null that is meant to stay is written {"$null": true}.
struct JsonTree {
    JsonType type = JsonType::Null;
    double number = 0;
    std::string text;
    std::string key; ///< In its parent, if that is an object.
    std::vector<JsonTree> children;

    static JsonTree of(const JsonCursor& at);
    /// Null if it is broken.
    static JsonTree parse(std::string_view json);
    void write(JsonWriter& out) const;
    /// Hands it to a reader, with paths starting from `folder`, and gives the first problem that it reports.
    std::optional<Error> read(const std::filesystem::path& folder,
                              const std::function<void(const JsonCursor&)>& reader) const;

    const JsonTree* find(std::string_view name) const;
    /// Adds the member if it is absent. In a list the name is an index, and null is returned past the end.
    JsonTree* reach(std::string_view name);
    void remove(std::string_view name);
    bool operator==(const JsonTree&) const = default;
};

/// What turns `from` into `to`, under the key of `to`. Nothing if they differ at most in the order of keys.
std::optional<JsonTree> patchBetween(const JsonTree& from, const JsonTree& to);
void applyPatch(JsonTree& tree, const JsonTree& patch);

} // namespace diorama
