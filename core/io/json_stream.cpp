#include "core/io/json_stream.h"

#include <nlohmann/json.hpp>

#include <unordered_set>

namespace diorama {
namespace {

constexpr std::size_t kBlockSize = std::size_t{256} << 10;

/// Hands the parser one byte at a time, and knows the line of the last.
class ByteReader {
public:
    explicit ByteReader(JsonSource& source) : source_(source) {}

    bool atEnd() { return next_ == end_ && !refill(); }
    char peek() const { return *next_; }
    void advance()
    {
        line_ += last_ == '\n' ? 1 : 0;
        last_ = *next_++;
    }
    int line() const { return line_; }

    /// Whether the byte that the parser stumbled on begins one of git's markers. Consumes input.
    bool atConflictMarker()
    {
        const char first = last_;
        int length = 1;
        for (; length < 7 && !atEnd() && peek() == first; ++length)
            advance();
        return length == 7 && std::string_view("<=>|").find(first) != std::string_view::npos;
    }

private:
    bool refill()
    {
        const std::string_view block = source_.nextBlock();
        next_ = block.data();
        end_ = next_ + block.size();
        return !block.empty();
    }

    JsonSource& source_;
    const char* next_ = nullptr;
    const char* end_ = nullptr;
    int line_ = 1;
    char last_ = 0;
};

/// The form that nlohmann takes input in. It compares only against the end.
struct ByteIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    ByteReader* reader;

    char operator*() const { return reader->peek(); }
    ByteIterator& operator++()
    {
        reader->advance();
        return *this;
    }
    bool operator==(const ByteIterator&) const { return reader->atEnd(); }
};

void reportDuplicateKeys(const JsonCursor& object)
{
    const auto report = [](const JsonCursor& member) {
        member.report(Text::tr("the key %1 stands twice").arg(quoteForMessage(member.key())));
    };
    if (object.size() > 32) {
        std::unordered_set<std::string_view> seen;
        for (const JsonCursor member : object) {
            if (!seen.insert(member.key()).second)
                report(member);
        }
        return;
    }
    // Keys with different fingerprints differ, which spares nearly every search.
    std::uint64_t fingerprints = 0;
    for (const JsonCursor member : object) {
        const std::string_view key = member.key();
        const std::uint64_t bit = 1ULL
                                  << (key.empty() ? 0 : (key.front() * 3 + key.back() + key.size() * 7) % 64);
        if ((fingerprints & bit) != 0 && object.find(key)->index() != member.index())
            report(member);
        fingerprints |= bit;
    }
}

/// nlohmann's SAX interface, filling a tape.
class TapeBuilder {
public:
    TapeBuilder(JsonTape& tape, JsonVisitor& visitor, ByteReader& bytes)
        : tape_(tape), visitor_(visitor), bytes_(bytes)
    {
    }

    bool null() { return scalar(JsonType::Null, 0); }
    bool boolean(bool value) { return scalar(JsonType::Flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return scalar(JsonType::Number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return scalar(JsonType::Number, static_cast<double>(value)); }
    bool number_float(double value, const std::string&) { return scalar(JsonType::Number, value); }
    bool string(const std::string& value) { return scalar(JsonType::String, 0, value); }
    bool binary(const nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(JsonType::Object); }
    bool start_array(std::size_t) { return open(JsonType::Array); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }

    bool key(const std::string& name)
    {
        key_ = store(name);
        keyLine_ = bytes_.line();
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& problem)
    {
        if (bytes_.atConflictMarker())
            return refuse(Text::tr("the file holds git's conflict markers; finish the merge first"));
        if (problem.id == 406)
            return refuse(Text::tr("the number is too large"));
        std::string_view cause = problem.what();
        if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
            cause.remove_prefix(dash + 3);
        // What follows quotes raw input of any length.
        return refuse(Text::tr("broken JSON: %1").arg(cause.substr(0, cause.find("; last read"))));
    }

    const std::optional<Error>& failure() const { return failure_; }

private:
    JsonTape::Slice store(std::string_view text)
    {
        const auto start = static_cast<std::uint32_t>(tape_.characters.size());
        if (!text.empty())
            tape_.characters.append(text.substr(0, kMaxJsonCharacters));
        return {start, static_cast<std::uint32_t>(tape_.characters.size() - start)};
    }

    bool add(JsonType type, double number, std::string_view text)
    {
        const auto at = static_cast<std::uint32_t>(tape_.nodes.size());
        if (at >= kMaxJsonValues)
            return refuse(Text::tr("more than the limit of %1 values").arg(kMaxJsonValues));
        const bool named = keyLine_ != 0;
        const JsonTape::Slice key = named ? key_ : store({});
        const std::uint32_t index = depth_ > 0 ? tape_.nodes[open_].count++ : 0;
        tape_.nodes.push_back({number, key, store(text), open_, at + 1, index, 0,
                               named ? keyLine_ : bytes_.line(), depth_, type});
        keyLine_ = 0;
        return tape_.characters.size() < kMaxJsonCharacters ||
               refuse(Text::tr("more than the limit of %1 MB of text").arg(kMaxJsonCharacters >> 20));
    }

    bool scalar(JsonType type, double number, std::string_view text = {})
    {
        return add(type, number, text) && finish(static_cast<std::uint32_t>(tape_.nodes.size() - 1));
    }

    bool open(JsonType type)
    {
        if (depth_ == kMaxJsonDepth)
            return refuse(Text::tr("nested deeper than the limit of %1").arg(kMaxJsonDepth));
        if (!add(type, 0, {}))
            return false;
        open_ = static_cast<std::uint32_t>(tape_.nodes.size() - 1);
        ++depth_;
        visitor_.opened({tape_, open_});
        return true;
    }

    bool close()
    {
        const std::uint32_t at = std::exchange(open_, tape_.nodes[open_].parent);
        --depth_;
        tape_.nodes[at].end = static_cast<std::uint32_t>(tape_.nodes.size());
        if (tape_.nodes[at].type == JsonType::Object)
            reportDuplicateKeys({tape_, at});
        return finish(at);
    }

    bool finish(std::uint32_t at)
    {
        const JsonVisitor::Next next = visitor_.finished({tape_, at});
        if (next == JsonVisitor::Next::Drop) {
            tape_.characters.resize(tape_.nodes[at].key.start);
            tape_.nodes.resize(at);
        }
        return next != JsonVisitor::Next::Stop;
    }

    bool refuse(Text message)
    {
        std::string pointer = depth_ > 0 ? JsonCursor(tape_, open_).pointer() : "";
        if (keyLine_ != 0)
            pointer += pointerStep(tape_.view(key_));
        failure_ = {tape_.file, std::move(pointer), std::move(message), bytes_.line()};
        return false;
    }

    JsonTape& tape_;
    JsonVisitor& visitor_;
    ByteReader& bytes_;
    std::uint32_t open_ = 0; ///< The innermost unfinished array or object.
    std::uint16_t depth_ = 0;
    JsonTape::Slice key_;
    int keyLine_ = 0; ///< Zero unless a key waits for its value.
    std::optional<Error> failure_;
};

} // namespace

JsonSource::JsonSource(std::string_view text) : text_(text) {}

Result<JsonSource> JsonSource::open(const std::filesystem::path& path, Progress progress)
{
    Result<FileHandle> file = openForReading(path, kMaxJsonBytes);
    if (!file)
        return fail(file.error());
    JsonSource source({});
    source.file_ = std::move(*file);
    source.name_ = utf8(path);
    source.block_.resize(kBlockSize);
    std::error_code unknown;
    source.size_ = std::max(1.0, static_cast<double>(std::filesystem::file_size(path, unknown)));
    source.progress_ = std::move(progress);
    return source;
}

std::string_view JsonSource::nextBlock()
{
    if (!file_)
        return std::exchange(text_, {});
    if (!failure_ && !proceed(progress_, std::min(1.0, done_ / size_)))
        failure_ = cancelled();
    if (failure_)
        return {};
    const std::size_t count = std::fread(block_.data(), 1, block_.size(), file_.get());
    if (std::ferror(file_.get()))
        failure_ = {name_, {}, Text::tr("cannot be read: %1").arg(std::generic_category().message(errno))};
    done_ += static_cast<double>(count);
    return {block_.data(), count};
}

Result<> streamJson(JsonSource& source, JsonTape& tape, JsonVisitor& visitor)
{
    ByteReader bytes(source);
    TapeBuilder builder(tape, visitor, bytes);
    nlohmann::json::sax_parse(ByteIterator{&bytes}, ByteIterator{&bytes}, &builder,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    if (source.failure())
        return fail(*source.failure());
    if (builder.failure())
        return fail(*builder.failure());
    return {};
}

} // namespace diorama
