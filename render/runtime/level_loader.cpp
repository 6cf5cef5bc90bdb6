#include "render/runtime/level_loader.h"

#include "core/level/page_ktx.h"
#include "render/runtime/png_reader.h"

#include <cstring>
#include <filesystem>
#include <fstream>

namespace diorama::game {
namespace {

/// A file of the disk, read as a stream, or the bytes that a host has given.
class OpenFile {
public:
    OpenFile(const std::string& path, const ReadFile& readFile)
    {
        if (readFile) {
            open_ = readFile(path, bytes_);
            size_ = bytes_.size();
            return;
        }
        const std::filesystem::path native(std::u8string(path.begin(), path.end()));
        if (std::error_code absent; std::filesystem::is_regular_file(native, absent))
            open_ = stream_.open(native, std::ios::in | std::ios::binary) != nullptr;
        if (open_) {
            size_ = static_cast<std::uint64_t>(stream_.pubseekoff(0, std::ios::end));
            stream_.pubseekpos(0);
        }
    }

    bool isOpen() const { return open_; }
    std::uint64_t size() const { return size_; }

    bool read(void* bytes, std::size_t count)
    {
        if (!open_ || count > size_ - used_)
            return false;
        used_ += count;
        if (stream_.is_open()) {
            const auto wanted = static_cast<std::streamsize>(count);
            return stream_.sgetn(static_cast<char*>(bytes), wanted) == wanted;
        }
        std::memcpy(bytes, bytes_.data() + used_ - count, count);
        return true;
    }

private:
    std::filebuf stream_;
    std::vector<std::uint8_t> bytes_;
    std::uint64_t size_ = 0;
    std::uint64_t used_ = 0;
    bool open_ = false;
};

std::shared_ptr<const Page> loadPicture(OpenFile file, PictureName::Container container, TextureFilter filter)
{
    if (file.size() == 0 || file.size() > std::numeric_limits<int>::max())
        return nullptr;
    std::string bytes(file.size(), '\0');
    if (!file.read(bytes.data(), bytes.size()))
        return nullptr;
    std::optional<Page> page =
        container == PictureName::Container::Png ? pageFromPng(bytes, filter) : pageFromKtx(bytes, filter);
    return page ? std::make_shared<const Page>(std::move(*page)) : nullptr;
}

std::shared_ptr<const Page> pageIn(const LevelFile& file, const PictureName& name, TextureFilter filter)
{
    for (std::size_t index = 0; index < file.level.pages.size(); ++index) {
        if (file.extras.pictures[index].content == name.content && file.level.pages[index]->filter == filter)
            return file.level.pages[index];
    }
    return nullptr;
}

std::string reasonFor(LevelFault fault, const LevelFile& file)
{
    switch (fault) {
    case LevelFault::NotALevel: return "this is not a Diorama level";
    case LevelFault::OtherVersion:
        return std::string("this level was written by ") +
               (file.header.version > kLevelFileVersion ? "a newer" : "an older") +
               " Diorama than this runtime; export it again and rebuild the game";
    case LevelFault::Picture:
        return "its picture " + file.extras.pictures.back().path() + " is missing or damaged";
    default: return "this level is damaged; export it again";
    }
}

} // namespace

Status loadLevel(const std::string& path, const ReadFile& readFile, const LevelFile& previous,
                 LevelFile& file)
{
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    for (;;) {
        OpenFile data(path, readFile);
        if (!data.isOpen())
            return {false, path + ": the file cannot be read"};
        const auto read = [&](void* bytes, std::size_t count) { return data.read(bytes, count); };
        const auto loadPage = [&](const PictureName& name, TextureFilter filter) {
            const std::shared_ptr<const Page> known = pageIn(previous, name, filter);
            return known ? known : loadPicture({folder + name.path(), readFile}, name.container, filter);
        };
        const LevelFault fault = readLevelFile({data.size(), read, loadPage}, file);
        if (fault == LevelFault::None)
            return {};
        // An export that has just replaced the level has also removed the old one's pictures.
        if (fault != LevelFault::Picture ||
            sameContent(peekHeader(path, readFile).value_or(file.header), file.header))
            return {false, path + ": " + reasonFor(fault, file)};
    }
}

std::optional<LevelFileHeader> peekHeader(const std::string& path, const ReadFile& readFile)
{
    LevelFileHeader header;
    return OpenFile(path, readFile).read(&header, sizeof header) ? std::optional(header) : std::nullopt;
}

} // namespace diorama::game
