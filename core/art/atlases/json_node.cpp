#include "core/art/atlases/json_node.h"

#include "core/art/atlases/formats.h"

#include <nlohmann/json.hpp>

namespace diorama {

namespace {

enum class JsonKind : std::uint8_t { Null, Flag, Number, String, Array, Object };

} // namespace

/// Values lie in the order of the file, so a container's first child follows it.
struct JsonNode::Value {
    JsonKind kind = JsonKind::Null;
    int parent = -1;
    int end = 0; ///< The index after its last descendant.
    double number = 0;
    std::string key;
    std::string text;
};

// The library's own ordered objects take time in the square of their size.
class JsonNode::Document::Builder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Builder(Document& document, std::string_view text) : document_(document), text_(text) {}

    bool null() override { return add(JsonKind::Null); }
    bool boolean(bool flag) override { return add(JsonKind::Flag, flag); }
    bool number_integer(number_integer_t number) override { return add(JsonKind::Number, double(number)); }
    bool number_unsigned(number_unsigned_t number) override { return add(JsonKind::Number, double(number)); }
    bool number_float(number_float_t number, const string_t&) override
    {
        return add(JsonKind::Number, number);
    }
    bool string(string_t& text) override { return add(JsonKind::String, 0, text); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(JsonKind::Object); }
    bool start_array(std::size_t) override { return open(JsonKind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& key) override
    {
        key_ = key;
        return true;
    }

    bool parse_error(std::size_t offset, const std::string&, const nlohmann::json::exception& error) override
    {
        std::string_view cause = error.what();
        if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
            cause.remove_prefix(dash + 3);
        cause = cause.substr(0, cause.find("; last read"));
        document_.problem_ = {.message = offset > text_.size() ? Text::tr("the file is cut off")
                                                               : Text::tr("not valid JSON: %1").arg(cause),
                              .line = lineAt(text_, offset - 1)};
        return false;
    }

private:
    bool add(JsonKind kind, double number = 0, std::string text = {})
    {
        std::vector<Value>& values = document_.values_;
        values.push_back(
            {kind, parent_, int(values.size()) + 1, number, std::exchange(key_, {}), std::move(text)});
        return true;
    }
    bool open(JsonKind kind)
    {
        add(kind);
        parent_ = int(document_.values_.size()) - 1;
        return true;
    }
    bool close()
    {
        Value& container = document_.values_[parent_];
        container.end = int(document_.values_.size());
        parent_ = container.parent;
        return true;
    }

    Document& document_;
    std::string_view text_;
    std::string key_;
    int parent_ = -1;
};

JsonNode::Document::Document(std::string_view text)
{
    Builder builder(*this, text);
    if (!nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, true, true))
        values_.assign(1, {.end = 1});
}

JsonNode::Document::~Document() = default;

JsonNode::JsonNode(Document* document, int index, std::string_view absentKey)
    : document_(document), index_(index), absentKey_(absentKey)
{
}

const JsonNode::Value& JsonNode::value() const
{
    static const Value absent;
    return absentKey_.empty() ? document_->values_[index_] : absent;
}

JsonNode::operator bool() const
{
    return value().kind != JsonKind::Null;
}

bool JsonNode::isObject() const
{
    return value().kind == JsonKind::Object;
}

bool JsonNode::isArray() const
{
    return value().kind == JsonKind::Array;
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    if (!absentKey_.empty())
        return *this;
    for (int child = index_ + 1; child < value().end; child = document_->values_[child].end) {
        if (document_->values_[child].key == key)
            return {document_, child};
    }
    return {document_, index_, key};
}

std::vector<JsonNode> JsonNode::children() const
{
    if (*this && !isArray() && !isObject())
        expect(Text::tr("a list"));
    std::vector<JsonNode> result;
    for (int child = index_ + 1; child < value().end; child = document_->values_[child].end)
        result.push_back({document_, child});
    return result;
}

const std::string& JsonNode::key() const
{
    return value().key;
}

double JsonNode::number() const
{
    if (value().kind == JsonKind::Number && isCoordinate(value().number))
        return value().number;
    if (const std::optional<double> quoted = parseCoordinate(value().text))
        return *quoted;
    expect(Text::tr("a number within ten million"));
    return 0;
}

std::string JsonNode::text() const
{
    if (value().kind == JsonKind::Number)
        return formatNumber(value().number);
    if (value().kind != JsonKind::String)
        expect(Text::tr("text"));
    return value().text;
}

bool JsonNode::isTrue() const
{
    return value().number != 0 || value().text == "true";
}

Point JsonNode::point(std::string_view x, std::string_view y) const
{
    return {(*this)[x].number(), (*this)[y].number()};
}

void JsonNode::expect(const Text& kind) const
{
    complain(absentKey_.empty() ? Text::tr("expected %1").arg(kind)
                                : Text::tr("\"%1\" is missing").arg(absentKey_));
}

void JsonNode::complain(Text message) const
{
    if (document_->problem_)
        return;
    const std::vector<Value>& values = document_->values_;
    std::string path;
    for (int index = index_; values[index].parent >= 0; index = values[index].parent) {
        const int parent = values[index].parent;
        int position = 0;
        for (int sibling = parent + 1; sibling != index; sibling = values[sibling].end)
            ++position;
        path.insert(
            0, "/" + (values[parent].kind == JsonKind::Array ? std::to_string(position) : values[index].key));
    }
    document_->problem_ = {.path = std::move(path), .message = std::move(message)};
}

} // namespace diorama
