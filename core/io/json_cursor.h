#pragma once

#include "core/support/error.h"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace diorama {

enum class JsonType : std::uint8_t { Null, Flag, Number, String, Array, Object };

/// The part of a JSON file that a reader holds at one moment, and the problems found so far.
struct JsonTape {
    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    /// Each is followed by its descendants.
    struct Node {
        double number = 0;
        Slice key;
        Slice text;
        std::uint32_t parent = 0;
        std::uint32_t end = 0;   ///< The node after its last descendant.
        std::uint32_t index = 0; ///< Among its siblings, dropped ones included.
        std::uint32_t count = 0; ///< Of its children, dropped ones included.
        int line = 0;
        std::uint16_t depth = 0;
        JsonType type{};
    };

    std::vector<Node> nodes;
    std::string characters;
    std::string file;
    std::filesystem::path folder; ///< What relative paths start from.
    std::vector<Error> problems;
    std::size_t maxProblems = 1;

    std::string_view view(Slice slice) const { return {characters.data() + slice.start, slice.size}; }
    bool full() const { return problems.size() >= maxProblems; }
};

/// A value in a JSON file that knows its place. Readers `report` what is wrong and carry on with a default,
/// so one pass finds every problem. Looping over an array or an object gives its children.
class JsonCursor {
public:
    class Iterator {
    public:
        Iterator(JsonTape* tape, std::uint32_t at) : tape_(tape), at_(at) {}
        JsonCursor operator*() const { return {*tape_, at_}; }
        void operator++() { at_ = tape_->nodes[at_].end; }
        bool operator==(const Iterator&) const = default;

    private:
        JsonTape* tape_;
        std::uint32_t at_;
    };

    JsonCursor(JsonTape& tape, std::uint32_t at) : tape_(&tape), at_(at) {}

    JsonType type() const { return node().type; }
    bool is(JsonType wanted) const { return type() == wanted; }
    /// Like `is`, but reports a value of another type.
    bool expect(JsonType wanted) const { return is(wanted) || reportType(wanted); }

    bool flag() const { return node().number != 0; }
    double number() const { return node().number; }
    /// Copy it to keep it.
    std::string_view text() const { return tape_->view(node().text); }

    std::size_t size() const { return node().count; }
    Iterator begin() const { return {tape_, at_ + 1}; }
    Iterator end() const { return {tape_, node().end}; }
    std::optional<JsonCursor> find(std::string_view key) const;

    /// Empty outside an object.
    std::string_view key() const { return tape_->view(node().key); }
    std::size_t index() const { return node().index; }
    int depth() const { return node().depth; }
    int line() const { return node().line; }
    JsonCursor parent() const { return {*tape_, node().parent}; }
    /// "/layers/0/sprites/3".
    std::string pointer() const;
    const std::filesystem::path& folder() const { return tape_->folder; }

    /// How a message shows what was found: a short value itself, else its type.
    Text describe() const;
    Error error(Text message) const;
    void report(Text message) const;

private:
    const JsonTape::Node& node() const { return tape_->nodes[at_]; }
    bool reportType(JsonType wanted) const;

    JsonTape* tape_;
    std::uint32_t at_;
};

/// A key as one step of a JSON Pointer, slash included.
std::string pointerStep(std::string_view key);
/// In quotes, cut short if it is long, and with nothing that a terminal would obey.
std::string quoteForMessage(std::string_view text);

} // namespace diorama
