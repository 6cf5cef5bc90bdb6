#include "core/art/art_files.h"

#include "core/art/atlas.h"
#include "core/art/picture_file.h"
#include "core/support/files.h"

namespace diorama {

namespace fs = std::filesystem;

namespace {

bool isFile(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// Downloads often keep their pictures in a folder such as "images".
std::set<fs::path> namesakesOneFolderDown(const fs::path& folder, const std::vector<fs::path>& files)
{
    std::set<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored; !entry->is_directory(ignored))
            continue;
        for (const fs::path& file : files) {
            if (const fs::path moved = entry->path() / file.filename(); isFile(moved))
                found.insert(moved);
        }
    }
    // Of several, any might be another sheet's.
    return found.size() == 1 ? found : std::set<fs::path>();
}

} // namespace

std::vector<fs::path> pictureCandidates(const fs::path& description, const Atlas& atlas, int page)
{
    const fs::path folder = description.parent_path();
    const std::string& written = atlas.pages[page].picture;
    std::vector<fs::path> candidates;
    const auto add = [&](const fs::path& path) {
        if (std::find(candidates.begin(), candidates.end(), path) == candidates.end())
            candidates.push_back(path);
    };
    const fs::path named = pathFromUtf8(resolvePath(written, folder));
    if (!written.empty())
        add(named);

    // One base name cannot stand for several pages.
    if (atlas.pages.size() == 1 || written.empty()) {
        std::vector<std::string> extensions = pictureExtensions();
        if (!written.empty())
            extensions.insert(extensions.begin(), utf8(named.extension()));
        for (const fs::path& place : {folder, written.empty() ? folder : named.parent_path()}) {
            // Twice for "name.atlas.txt".
            for (const fs::path& base :
                 {description.stem(),
                  hasAtlasExtension(description.stem()) ? description.stem().stem() : description.stem()}) {
                for (const std::string& extension : extensions)
                    add(place / pathFromUtf8(utf8(base) + extension));
            }
        }
    }
    if (!written.empty())
        add(folder / named.filename());
    if (std::none_of(candidates.begin(), candidates.end(), isFile)) {
        for (const fs::path& moved : namesakesOneFolderDown(folder, candidates))
            add(moved);
    }
    return candidates;
}

Result<std::vector<fs::path>> filesBelow(const fs::path& folder)
{
    constexpr int kMostEntries = 200'000;
    std::vector<fs::path> files;
    std::error_code error;
    int seen = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        if (++seen > kMostEntries)
            return fail({utf8(folder),
                         {},
                         Text::tr("it holds more than %1 files; choose a folder further down")
                             .arg(std::to_string(kMostEntries))});
        const std::string name = utf8(entry->path().filename());
        if (std::error_code ignored; name.starts_with('.') || name == "__MACOSX")
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored))
            files.push_back(entry->path());
    }
    if (error)
        return fail({utf8(folder), {}, Text::tr("cannot list the folder: %1").arg(error.message())});
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::set<fs::path>> partsOfAtlas(const fs::path& description)
{
    const Result<Atlas> atlas = readFile(description, kMaxDescriptionBytes).and_then(parseAtlas);
    if (!atlas)
        return std::nullopt;
    std::set<fs::path> used;
    for (int page = 0; page < std::ssize(atlas->pages); ++page) {
        const std::vector<fs::path> candidates = pictureCandidates(description, *atlas, page);
        const auto found = std::find_if(candidates.begin(), candidates.end(), isFile);
        if (found != candidates.end())
            used.insert(*found);
    }
    for (const std::string& link : atlas->linked)
        used.insert(pathFromUtf8(resolvePath(link, description.parent_path())));
    return used;
}

Result<std::vector<fs::path>> findTextureFiles(const std::vector<fs::path>& chosen, const Progress& progress)
{
    std::vector<fs::path> files;
    std::set<fs::path> named;
    for (const fs::path& path : chosen) {
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            named.insert(files.emplace_back(absolutePath(path)));
            continue;
        }
        Result<std::vector<fs::path>> found = filesBelow(absolutePath(path));
        if (!found)
            return found;
        files.insert(files.end(), found->begin(), found->end());
    }

    std::vector<fs::path> textures;
    std::set<fs::path> used;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const fs::path& file = files[index];
        if (!proceed(progress, double(index) / double(files.size())))
            return fail(cancelled());
        const std::optional<std::set<fs::path>> parts =
            hasAtlasExtension(file) ? partsOfAtlas(file) : std::nullopt;
        // Linked packs name one another, and the first stands for all.
        for (const fs::path& part : parts.value_or(std::set<fs::path>())) {
            if (!hasAtlasExtension(part) || (part != file && !used.contains(file)))
                used.insert(part);
        }
        if (parts || hasPictureExtension(file) || named.contains(file))
            textures.push_back(file);
    }
    std::erase_if(textures, [&](const fs::path& file) { return !used.insert(file).second; });
    return textures;
}

} // namespace diorama
