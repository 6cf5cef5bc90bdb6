#pragma once

#include "core/art/picture.h"

#include <memory>
#include <optional>

namespace diorama {

/// A value in another tool's JSON file. Members keep the file's order, which gives Aseprite's frames their
/// numbers. A reader asks for what it expects and looks at the document's first problem when it has finished.
class JsonNode {
public:
    class Document;

    /// False for a member that is absent or null.
    explicit operator bool() const;
    bool isObject() const;
    bool isArray() const;
    JsonNode operator[](std::string_view key) const;
    /// Of an array or an object; none if absent.
    std::vector<JsonNode> children() const;
    /// In its parent object.
    const std::string& key() const;

    double number() const;
    double numberOr(double fallback) const { return *this ? number() : fallback; }
    std::string text() const;
    bool isTrue() const;
    Point point(std::string_view x = "x", std::string_view y = "y") const;
    Point size() const { return point("w", "h"); }

    /// Records a problem here, unless the document has one already.
    void complain(Text message) const;

private:
    struct Value;
    JsonNode(Document* document, int index, std::string_view absentKey = {});

    const Value& value() const;
    void expect(const Text& kind) const;

    Document* document_;
    int index_;                  ///< Of the nearest ancestor, if this is absent.
    std::string_view absentKey_; ///< Empty unless absent.
};

class JsonNode::Document {
public:
    /// Allows comments.
    explicit Document(std::string_view text);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    JsonNode root() { return {this, 0}; }
    const std::optional<Error>& problem() const { return problem_; }

private:
    friend class JsonNode;
    class Builder;

    std::vector<Value> values_;
    std::optional<Error> problem_;
};

} // namespace diorama
