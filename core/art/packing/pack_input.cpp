#include "core/art/packing/pack_input.h"

#include "core/art/art_files.h"
#include "core/art/art_source.h"
#include "core/art/picture_file.h"
#include "core/support/files.h"
#include "core/support/parallel.h"

#include <set>

namespace diorama {

namespace fs = std::filesystem;

namespace {

Result<std::vector<fs::path>> listFiles(const std::vector<fs::path>& inputs, const fs::path& description)
{
    const std::set<fs::path> earlierPages = partsOfAtlas(description).value_or(std::set<fs::path>());
    std::set<fs::path> files;
    for (const fs::path& input : inputs) {
        if (std::error_code ignored; !fs::is_directory(input, ignored)) {
            // A wildcard catches the last result's pages too.
            if (!earlierPages.contains(absolutePath(input)))
                files.insert(absolutePath(input));
            continue;
        }
        const Result<std::vector<fs::path>> found = filesBelow(absolutePath(input));
        if (!found)
            return fail(found.error());
        for (const fs::path& file : *found) {
            if (hasPictureExtension(file) && !earlierPages.contains(file))
                files.insert(file);
        }
    }
    if (files.empty())
        return fail(
            {inputs.empty() ? "" : utf8(inputs.front()), {}, Text::tr("there are no pictures to pack")});
    return std::vector(files.begin(), files.end());
}

fs::path commonFolder(const std::vector<fs::path>& inputs)
{
    fs::path common;
    for (const fs::path& input : inputs) {
        std::error_code ignored;
        const fs::path folder =
            (fs::is_directory(input, ignored) ? absolutePath(input) / "" : absolutePath(input)).parent_path();
        if (common.empty())
            common = folder;
        while (common.has_relative_path() &&
               std::mismatch(common.begin(), common.end(), folder.begin(), folder.end()).first !=
                   common.end())
            common = common.parent_path();
    }
    return common;
}

std::string frameNameOf(fs::path file, const fs::path& base, const PackOptions& options)
{
    return relativePath(utf8(options.keepExtensions ? file : file.replace_extension()), base);
}

Picture framePicture(const ArtSource& source, AtlasFrame& frame, bool trim)
{
    Picture picture = source.cutOut(frame);
    if (source.pages[frame.page].premultiplied)
        unpremultiply(picture);
    PixelRect kept = visibleBounds(picture, false);
    // A nine-slice is measured from its untrimmed edges, which engines need to find on the page.
    if (!trim || frame.borders) {
        kept = {-int(frame.offset.x), -int(frame.offset.y), std::min(int(frame.size.x), kMaxPictureSide),
                std::min(int(frame.size.y), kMaxPictureSide)};
    }
    if (kept.empty())
        kept = {0, 0, 1, 1};
    frame.offset += Point(kept.x, kept.y);
    frame.triangles.clear();
    return kept == picture.rect() ? picture : cropped(picture, kept);
}

/// An atlas's frames keep their names; a picture's take `name`.
Result<PackInput> readOne(const fs::path& file, const std::string& name, bool trim)
{
    std::vector<FileStamp> stamps;
    Result<ArtSource> source = readArtSource({.path = utf8(file)}, stamps);
    if (!source)
        return fail(source.error());
    const bool atlas = hasAtlasExtension(file);
    const auto renamed = [&](const std::string& own) {
        return atlas ? own : own.empty() ? name : name + "_" + own;
    };
    PackInput input{.notes = std::move(source->notes)};
    for (const FileStamp& stamp : stamps) {
        if (stamp.exists)
            input.sources.push_back(stamp.path);
    }
    std::int64_t pixels = 0;
    for (AtlasFrame frame : source->frames) {
        Picture picture = framePicture(*source, frame, trim);
        pixels += picture.rect().area();
        if (const Result<> within = checkTextureTotals(0, pixels); !within)
            return fail({utf8(file), {}, within.error().message});
        frame.name = renamed(frame.name);
        input.frames.push_back({std::move(frame), std::move(picture), utf8(file)});
    }
    for (auto& [own, animation] : source->animations) {
        for (Symbol& frame : animation.frames)
            frame = renamed(frame.str());
        input.animations[atlas ? own : name] = std::move(animation);
    }
    return input;
}

} // namespace

std::vector<std::string> pictureFrameNames(const std::vector<fs::path>& files, const PackOptions& options)
{
    const fs::path base = commonFolder(files);
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const fs::path& file : files)
        names.push_back(frameNameOf(absolutePath(file), base, options));
    return names;
}

Result<PackInput> readPackInput(const std::vector<fs::path>& inputs, const fs::path& description,
                                const PackOptions& options, const Progress& progress)
{
    const Result<std::vector<fs::path>> files = listFiles(inputs, description);
    if (!files)
        return fail(files.error());
    const fs::path base = commonFolder(inputs);

    constexpr std::size_t kBatch = 64;
    PackInput all;
    std::int64_t pixels = 0;
    for (std::size_t first = 0; first < files->size(); first += kBatch) {
        if (!proceed(progress, double(first) / double(files->size())))
            return fail(cancelled());
        std::vector<Result<PackInput>> parts(std::min(kBatch, files->size() - first));
        forEachInParallel(parts.size(), [&](std::size_t index) {
            const fs::path& file = (*files)[first + index];
            parts[index] = readOne(file, frameNameOf(file, base, options), options.trim);
        });
        for (Result<PackInput>& part : parts) {
            if (!part)
                return fail(part.error());
            for (PackInput::Frame& frame : part->frames) {
                pixels += frame.picture.rect().area();
                all.frames.push_back(std::move(frame));
            }
            if (part->sources.front() != description)
                all.sources.insert(all.sources.end(), part->sources.begin(), part->sources.end());
            all.animations.merge(part->animations);
            all.notes.insert(all.notes.end(), part->notes.begin(), part->notes.end());
        }
        if (const Result<> within = checkTextureTotals(std::ssize(all.frames), pixels); !within)
            return fail({utf8(description), {}, within.error().message});
    }

    std::stable_sort(all.frames.begin(), all.frames.end(),
                     [](const auto& a, const auto& b) { return a.description.name < b.description.name; });
    const auto twin =
        std::adjacent_find(all.frames.begin(), all.frames.end(), [](const auto& a, const auto& b) {
            return a.description.name == b.description.name;
        });
    if (twin != all.frames.end())
        return fail({twin[1].file,
                     {},
                     Text::tr("%1 has a frame named \"%2\" too; rename one, or keep extensions")
                         .arg(twin->file)
                         .arg(twin->description.name)});
    return all;
}

} // namespace diorama
