#include "core/io/line_numbers.h"

#include "core/io/json_stream.h"

#include <unordered_map>

namespace diorama {
namespace {

/// Finds the lines of some pointers, and of everything on the way to them, in one pass.
class LineFinder : public JsonVisitor {
public:
    void want(std::string pointer)
    {
        while (!pointer.empty() && lines_.emplace(pointer, 0).second)
            pointer.resize(pointer.rfind('/'));
    }

    int lineOf(std::string pointer) const
    {
        while (!pointer.empty() && lines_.at(pointer) == 0)
            pointer.resize(pointer.rfind('/'));
        return pointer.empty() ? 0 : lines_.at(pointer);
    }

    void opened(const JsonCursor& value) override
    {
        if (value.depth() == 0 || note(value))
            wantedDepth_ = value.depth() + 1;
    }

    Next finished(const JsonCursor& value) override
    {
        if (value.is(JsonType::Array) || value.is(JsonType::Object))
            wantedDepth_ = std::min(wantedDepth_, value.depth());
        else
            note(value);
        return Next::Drop;
    }

private:
    bool note(const JsonCursor& value)
    {
        const auto found = value.depth() == wantedDepth_ ? lines_.find(value.pointer()) : lines_.end();
        if (found != lines_.end())
            found->second = value.line();
        return found != lines_.end();
    }

    std::unordered_map<std::string, int> lines_;
    int wantedDepth_ = 0; ///< Anything deeper lies inside a value that nobody asked about.
};

} // namespace

void addLineNumbers(const std::filesystem::path& file, std::span<Error> errors)
{
    const std::string name = utf8(file);
    LineFinder finder;
    std::vector<Error*> lacking;
    for (Error& error : errors) {
        if (error.file.empty())
            error.file = name;
        if (error.file == name && error.line == 0 && error.path.starts_with('/')) {
            finder.want(error.path);
            lacking.push_back(&error);
        }
    }
    if (lacking.empty())
        return;
    Result<JsonSource> source = JsonSource::open(file);
    JsonTape tape;
    if (!source || !streamJson(*source, tape, finder))
        return;
    for (Error* error : lacking)
        error->line = finder.lineOf(error->path);
}

} // namespace diorama
