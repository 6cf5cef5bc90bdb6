#include "core/import/source_file.h"

#include "core/art/atlases/formats.h"
#include "core/io/json_stream.h"

#include <pugixml.hpp>

#include <charconv>

namespace diorama {

namespace {

/// An attribute that is absent must not cost a search through a million children.
bool namesElement(std::string_view key)
{
    constexpr std::string_view kElements[] = {
        "animation",    "data", "grid",       "image",   "object",          "objectgroup", "properties",
        "terraintypes", "tile", "tileoffset", "tileset", "transformations", "wangsets"};
    return std::ranges::find(kElements, key) != std::end(kElements);
}

} // namespace

class SourceFile::Visitor : public JsonVisitor {
public:
    Visitor(SourceFile& file, const SourceDrain& drain) : file_(file), drain_(drain) {}

    void opened(const JsonCursor& value) override
    {
        const auto at = static_cast<std::uint32_t>(file_.tape_.nodes.size() - 1);
        open_.push_back(at);
        cells_ = nullptr;
        if (value.is(JsonType::Array) && (value.key() == "data" || value.key() == "intGridCsv"))
            cells_ = &(file_.cells_[at] = {});
    }

    Next finished(const JsonCursor& value) override
    {
        if (value.is(JsonType::Array) || value.is(JsonType::Object)) {
            const SourceNode node = file_.nodeAt(open_.back());
            open_.pop_back();
            cells_ = nullptr;
            const bool listed = value.is(JsonType::Object) && value.parent().is(JsonType::Array);
            const bool drained = listed && drain_ && drain_(node);
            return file_.problem_ ? Next::Stop : drained ? Next::Drop : Next::Keep;
        }
        const double number = value.number();
        if (!cells_ || !value.is(JsonType::Number) || number < INT32_MIN || number > UINT32_MAX)
            return Next::Keep;
        cells_->push_back(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)));
        return Next::Drop;
    }

private:
    SourceFile& file_;
    const SourceDrain& drain_;
    std::vector<std::uint32_t> open_;
    std::vector<std::uint32_t>* cells_ = nullptr;
};

SourceFile::SourceFile(std::filesystem::path path, std::optional<Error>& problem)
    : path_(std::move(path)), problem_(problem)
{
}

SourceFile::~SourceFile() = default;

Result<SourceNode> SourceFile::parse(const SourceDrain& drain, const Progress& progress)
{
    const Result<FileHandle> handle = openForReading(path_, kMaxSourceBytes);
    if (!handle)
        return fail(handle.error());
    std::string head(4096, '\0');
    head.resize(std::fread(head.data(), 1, head.size(), handle->get()));
    if (head.empty())
        return fail({utf8(path_), {}, Text::tr("the file is empty")});
    if (const std::size_t first = head.find_first_of("<{[/");
        first != std::string::npos && head[first] == '<')
        return parseXml();

    Result<JsonSource> source = JsonSource::open(path_, progress);
    if (!source)
        return fail(source.error());
    tape_.file = utf8(path_);
    Visitor visitor(*this, drain);
    if (const Result<> parsed = streamJson(*source, tape_, visitor); !parsed)
        return fail(parsed.error());
    if (problem_)
        return fail(*problem_);
    return nodeAt(0);
}

Result<SourceNode> SourceFile::parseXml()
{
    Result<std::string> bytes = readFile(path_, kMaxSourceBytes);
    if (!bytes)
        return fail(bytes.error());
    bytes_ = std::move(*bytes);
    xml_ = std::make_unique<pugi::xml_document>();
    const pugi::xml_parse_result parsed = xml_->load_buffer_inplace(
        bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!parsed)
        return fail(
            {utf8(path_), {}, Text::tr("broken XML: %1").arg(parsed.description()), lineOf(parsed.offset)});
    SourceNode root = nodeAt(0);
    root.element_ = xml_->document_element().internal_object();
    return root;
}

SourceNode SourceFile::nodeAt(std::uint32_t index)
{
    SourceNode node;
    node.file_ = this;
    node.index_ = index;
    return node;
}

int SourceFile::lineOf(std::ptrdiff_t offset) const
{
    // Parsing in place has written over some line ends.
    const Result<std::string> original = readFile(path_, kMaxSourceBytes);
    return original && offset >= 0 ? lineAt(*original, static_cast<std::size_t>(offset)) : 0;
}

const JsonTape::Node& SourceNode::json() const
{
    static const JsonTape::Node absent;
    return file_ && !element_ ? file_->tape_.nodes[index_] : absent;
}

bool SourceNode::is(JsonType type) const
{
    return !element_ && json().type == type;
}

std::string_view SourceNode::name() const
{
    if (attribute_)
        return pugi::xml_attribute(attribute_).name();
    if (element_)
        return pugi::xml_node(element_).name();
    return file_ ? file_->tape_.view(json().key) : std::string_view();
}

SourceNode SourceNode::operator[](const char* key) const
{
    if (element_) {
        if (attribute_)
            return {};
        SourceNode found = *this;
        found.attribute_ = pugi::xml_node(element_).attribute(key).internal_object();
        if (!found.attribute_)
            found.element_ =
                namesElement(key) ? pugi::xml_node(element_).child(key).internal_object() : nullptr;
        return found.element_ ? found : SourceNode();
    }
    if (!is(JsonType::Object))
        return {};
    const std::string_view wanted = key;
    const JsonTape& tape = file_->tape_;
    for (std::uint32_t at = index_ + 1; at < tape.nodes[index_].end; at = tape.nodes[at].end) {
        if (tape.view(tape.nodes[at].key) == wanted)
            return file_->nodeAt(at);
    }
    return {};
}

SourceNode SourceNode::need(const char* key) const
{
    const SourceNode found = (*this)[key];
    if (!found)
        complain(Text::tr("\"%1\" is missing").arg(key));
    return found;
}

SourceNode SourceNode::at(std::size_t index) const
{
    for (const SourceNode& item : *this) {
        if (index-- == 0)
            return item;
    }
    return {};
}

SourceNode::Iterator SourceNode::begin() const
{
    if (!element_)
        return json().end > index_ + 1 ? Iterator(*this, file_->nodeAt(index_ + 1)) : end();
    if (attribute_)
        return end();
    SourceNode first = *this;
    first.attribute_ = pugi::xml_node(element_).first_attribute().internal_object();
    return {*this, first.attribute_ ? first : first.next(*this)};
}

SourceNode::Iterator SourceNode::end() const
{
    return {*this, {}};
}

SourceNode SourceNode::next(const SourceNode& owner) const
{
    if (!element_)
        return json().end < owner.json().end ? file_->nodeAt(json().end) : SourceNode();
    SourceNode after = *this;
    after.attribute_ = pugi::xml_attribute(attribute_).next_attribute().internal_object();
    if (after.attribute_)
        return after;
    const pugi::xml_node here(element_);
    pugi::xml_node sibling = element_ == owner.element_ ? here.first_child() : here.next_sibling();
    while (sibling && sibling.type() != pugi::node_element)
        sibling = sibling.next_sibling();
    after.element_ = sibling.internal_object();
    return sibling ? after : SourceNode();
}

std::vector<SourceNode> SourceNode::children() const
{
    if (*this && !element_ && !is(JsonType::Array) && !is(JsonType::Object))
        complain(Text::tr("expected %1").arg(Text::tr("a list")));
    std::vector<SourceNode> nodes;
    for (const SourceNode& child : *this) {
        if (!child.attribute_)
            nodes.push_back(child);
    }
    return nodes;
}

std::vector<SourceNode> SourceNode::list(std::string_view element, const char* key) const
{
    if (!element_)
        return (*this)[key].children();
    std::vector<SourceNode> nodes = children();
    std::erase_if(nodes, [&](const SourceNode& node) { return node.name() != element; });
    return nodes;
}

double SourceNode::number(double fallback, double min, double max) const
{
    if (!*this)
        return fallback;
    double value = json().number;
    if (!is(JsonType::Number)) {
        const std::string_view digits = trimmed(view());
        if (digits.empty() && (element_ || is(JsonType::String)))
            return fallback;
        const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || stop != digits.data() + digits.size())
            value = std::nan("");
    }
    if (value >= min && value <= max)
        return value;
    complain(
        Text::tr("expected a number from %1 to %2, found %3").arg(min).arg(max).arg(quoteForMessage(text())));
    return fallback;
}

int SourceNode::integer(int fallback, int min, int max) const
{
    return static_cast<int>(number(fallback, min, max));
}

bool SourceNode::flag(bool fallback) const
{
    if (is(JsonType::Flag) || is(JsonType::Number))
        return json().number != 0;
    return *this ? view() == "1" || view() == "true" : fallback;
}

std::string_view SourceNode::view() const
{
    if (attribute_)
        return pugi::xml_attribute(attribute_).value();
    if (element_)
        return pugi::xml_node(element_).child_value();
    return file_ ? file_->tape_.view(json().text) : std::string_view();
}

std::string SourceNode::text(std::string_view fallback) const
{
    if (is(JsonType::Number))
        return formatNumber(json().number);
    if (is(JsonType::Flag))
        return flag() ? "true" : "false";
    return std::string(*this ? view() : fallback);
}

Point SourceNode::point(const char* x, const char* y, double fallback) const
{
    return {(*this)[x].number(fallback), (*this)[y].number(fallback)};
}

std::string SourceNode::path() const
{
    return file_ ? resolvePath(view(), file_->path_.parent_path()) : std::string();
}

std::span<const std::uint32_t> SourceNode::cells() const
{
    if (!is(JsonType::Array))
        return {};
    if (const SourceNode stray = at(0); stray.exists())
        stray.complain(Text::tr("expected %1").arg(Text::tr("a whole number")));
    return file_->cells_[index_];
}

const std::filesystem::path& SourceNode::file() const
{
    static const std::filesystem::path none;
    return file_ ? file_->path_ : none;
}

SourceNode SourceNode::parent() const
{
    return file_ && !element_ ? file_->nodeAt(json().parent) : SourceNode();
}

void SourceNode::complain(Text message) const
{
    if (!file_ || file_->problem_)
        return;
    if (!element_) {
        file_->problem_ = JsonCursor(file_->tape_, index_).error(std::move(message));
        return;
    }
    std::string place = attribute_ ? "/@" + std::string(name()) : "";
    int depth = 0;
    for (pugi::xml_node node(element_); node.parent() && depth < kMaxJsonDepth; node = node.parent(), ++depth)
        place.insert(0, std::string("/") + node.name());
    file_->problem_ = {utf8(file_->path_), std::move(place), std::move(message),
                       file_->lineOf(pugi::xml_node(element_).offset_debug())};
}

std::optional<Color> parseColor(std::string_view text, bool alphaFirst)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 3 && text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    if (text.size() == 3)
        bits = ((bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
    if (text.size() != 8)
        bits = bits << 8 | 0xff;
    else if (alphaFirst)
        bits = bits << 8 | bits >> 24;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::vector<Point> readPoints(const SourceNode& node)
{
    std::vector<Point> points;
    std::optional<double> x;
    const std::string_view text = node.view();
    constexpr std::string_view kSeparators = ", \t\r\n";
    for (std::size_t start = 0;
         (start = text.find_first_not_of(kSeparators, start)) != std::string_view::npos;) {
        const std::size_t stop = std::min(text.find_first_of(kSeparators, start), text.size());
        const std::optional<double> value = parseCoordinate(text.substr(start, stop - start));
        if (!value) {
            node.complain(Text::tr("expected %1").arg(Text::tr("a number within ten million")));
            return {};
        }
        if (x)
            points.emplace_back(*x, *value);
        x = x ? std::nullopt : value;
        start = stop;
    }
    return points;
}

} // namespace diorama
