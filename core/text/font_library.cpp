#include "core/text/font_library.h"

#include "core/support/files.h"

namespace diorama {
namespace {

constexpr std::uintmax_t kMaxFontBytes = std::uintmax_t{128} << 20;

} // namespace

FontResult readFont(const std::filesystem::path& path, std::vector<FileStamp>& files)
{
    files.push_back(FileStamp::of(path));
    Result<std::string> bytes = readFile(path, kMaxFontBytes);
    if (!bytes)
        return fail(bytes.error());
    std::string_view text = *bytes;
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const std::string_view start = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (start.starts_with('<') || start.starts_with("info") || start.starts_with("common"))
        return decodeBitmapFont(text, path, files);
    if (text.starts_with("BMF"))
        return fail({utf8(path), {}, Text::tr("this BMFont is binary; save it as text or XML")});
    return decodeOutlineFont(std::move(*bytes)).map_error([&](Error error) {
        error.file = utf8(path);
        return error;
    });
}

FontLibrary::Entry FontLibrary::read(const std::string& path)
{
    Entry entry;
    entry.font = readFont(pathFromUtf8(path), entry.files);
    return entry;
}

FontResult FontLibrary::font(const std::string& path)
{
    if (path.empty())
        return builtInFont();
    const std::lock_guard lock(mutex_);
    if (!entries_.contains(path))
        entries_[path] = read(path);
    return entries_[path].font;
}

bool FontLibrary::refresh()
{
    std::unique_lock lock(mutex_);
    const std::map<std::string, Entry> known = entries_;
    lock.unlock();
    const auto isStale = [](const Entry& entry) {
        return std::ranges::any_of(entry.files,
                                   [](const FileStamp& file) { return FileStamp::of(file.path) != file; });
    };
    bool changed = false;
    for (const auto& [path, entry] : known) {
        if (!isStale(entry))
            continue;
        // One that is stale at once is still being written.
        if (Entry fresh = read(path); !isStale(fresh)) {
            const std::lock_guard writing(mutex_);
            entries_[path] = std::move(fresh);
            changed = true;
        }
    }
    return changed;
}

void FontLibrary::addFiles(std::set<std::filesystem::path>& paths) const
{
    const std::lock_guard lock(mutex_);
    for (const auto& [path, entry] : entries_) {
        for (const FileStamp& file : entry.files)
            paths.insert(file.path);
    }
}

} // namespace diorama
