#include "core/art/pack.h"

#include "core/art/packing/atlas_writer.h"
#include "core/art/packing/pack_input.h"
#include "core/art/packing/rect_packer.h"
#include "core/art/picture_file.h"
#include "core/support/files.h"
#include "core/support/parallel.h"

#include <bit>

namespace diorama {

namespace fs = std::filesystem;

namespace {

struct Distinct {
    std::vector<const Picture*> pictures;
    std::vector<int> ofFrame;
};

Distinct distinctPictures(const PackInput& input, bool merge)
{
    Distinct distinct;
    std::unordered_map<std::string_view, int> seen;
    for (const PackInput::Frame& frame : input.frames) {
        const Picture& picture = frame.picture;
        int index = int(distinct.pictures.size());
        if (merge) {
            const std::string_view bytes(reinterpret_cast<const char*>(picture.pixels.data()),
                                         picture.pixels.size());
            const int twin = seen.try_emplace(bytes, index).first->second;
            if (twin != index && distinct.pictures[twin]->width == picture.width)
                index = twin;
        }
        if (index == std::ssize(distinct.pictures))
            distinct.pictures.push_back(&picture);
        distinct.ofFrame.push_back(index);
    }
    return distinct;
}

/// The result's rectangles are those of the pictures, without their extrusion and padding.
RectPacking place(const Distinct& distinct, const PackOptions& options, int maxSide)
{
    const int around = 2 * options.extrude + options.padding;
    std::vector<glm::ivec2> sizes;
    sizes.reserve(distinct.pictures.size());
    for (const Picture* picture : distinct.pictures)
        sizes.emplace_back(picture->width + around, picture->height + around);
    RectPacking packing = packRects(sizes, {maxSide, options.padding, options.powerOfTwo, options.rotate});
    for (PackedRect& packed : packing.rects)
        packed.rect = {packed.rect.x + options.extrude, packed.rect.y + options.extrude,
                       packed.rect.width - around, packed.rect.height - around};
    return packing;
}

std::string pagePng(int page, const Distinct& distinct, const RectPacking& packing, int extrusion)
{
    Picture canvas = Picture::blank(packing.pageSizes[page].x, packing.pageSizes[page].y);
    for (std::size_t index = 0; index < packing.rects.size(); ++index) {
        const auto& [onPage, rect, turned] = packing.rects[index];
        if (onPage != page)
            continue;
        paste(canvas, turnedClockwise(*distinct.pictures[index], turned ? 1 : 0), rect.x, rect.y);
        extrude(canvas, rect,
                {rect.x - extrusion, rect.y - extrusion, rect.width + 2 * extrusion,
                 rect.height + 2 * extrusion});
    }
    return encodePng(canvas);
}

Atlas describe(const PackInput& input, const Distinct& distinct, const RectPacking& packing,
               const fs::path& description)
{
    Atlas atlas{.animations = input.animations};
    for (std::size_t page = 0; page < packing.pageSizes.size(); ++page)
        atlas.pages.push_back({utf8(description.stem()) +
                               (packing.pageSizes.size() > 1 ? "-" + std::to_string(page) : "") + ".png"});
    for (std::size_t index = 0; index < input.frames.size(); ++index) {
        const PackedRect& packed = packing.rects[distinct.ofFrame[index]];
        AtlasFrame& frame = atlas.frames.emplace_back(input.frames[index].description);
        frame.page = packed.page;
        frame.stored = packed.rect;
        frame.quarters = packed.turned ? 1 : 0;
    }
    return atlas;
}

Result<> checkSizes(const PackInput& input, int room)
{
    for (const PackInput::Frame& frame : input.frames) {
        if (std::max(frame.picture.width, frame.picture.height) > room) {
            return fail({frame.file, frame.description.name,
                         Text::tr("it is %1 x %2, and a page has room for %3 a side; allow larger pages")
                             .arg(frame.picture.width)
                             .arg(frame.picture.height)
                             .arg(std::max(room, 0))});
        }
    }
    return {};
}

Result<> checkSparesSources(const std::vector<fs::path>& targets, const PackInput& input)
{
    for (const fs::path& target : targets) {
        std::error_code ignored;
        const auto isTarget = [&](const fs::path& source) { return fs::equivalent(source, target, ignored); };
        if (fs::exists(target, ignored) && std::any_of(input.sources.begin(), input.sources.end(), isTarget))
            return fail({utf8(target),
                         {},
                         Text::tr("the atlas would be written over this file, which is being packed; give it "
                                  "another name")});
    }
    return {};
}

/// All are written before any replaces an old file, so that a full disk leaves the old atlas whole.
Result<> writeTogether(const std::vector<fs::path>& targets, const std::vector<std::string>& contents)
{
    std::vector<std::unique_ptr<AtomicFile>> files;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        AtomicFile& file = *files.emplace_back(std::make_unique<AtomicFile>(targets[index]));
        if (!file.write(contents[index]))
            return file.commit();
    }
    for (const std::unique_ptr<AtomicFile>& file : files) {
        if (Result<> committed = file->commit(); !committed)
            return committed;
    }
    return {};
}

} // namespace

Text PackReport::summary() const
{
    std::string sizes;
    for (const glm::ivec2 size : pageSizes)
        sizes += (sizes.empty() ? "" : ", ") + std::to_string(size.x) + "x" + std::to_string(size.y);
    return Text::tr("Frames packed: %1. Pages: %2.").arg(std::to_string(frames)).arg(sizes);
}

Result<PackReport> packAtlas(const std::vector<fs::path>& inputs, const fs::path& output,
                             const PackOptions& options, const Progress& progress)
{
    const fs::path description = absolutePath(output);
    if (lowerCaseExtension(description) != ".json")
        return fail({utf8(output), {}, Text::tr("an atlas's name must end in .json")});
    const Result<PackInput> input = readPackInput(inputs, description, options, partOf(progress, 0, 0.6));
    if (!input)
        return fail(input.error());
    const int maxSide = options.powerOfTwo ? int(std::bit_floor(unsigned(options.maxSize))) : options.maxSize;
    if (const Result<> fitting = checkSizes(*input, maxSide - 2 * options.extrude); !fitting)
        return fail(fitting.error());

    const Distinct distinct = distinctPictures(*input, options.merge);
    const RectPacking packing = place(distinct, options, maxSide);
    const Atlas atlas = describe(*input, distinct, packing, description);
    std::vector<fs::path> targets;
    for (const AtlasPage& page : atlas.pages)
        targets.push_back(description.parent_path() / pathFromUtf8(page.picture));
    targets.push_back(description);
    if (const Result<> spared = checkSparesSources(targets, *input); !spared)
        return fail(spared.error());

    std::vector<std::string> contents(atlas.pages.size());
    if (!proceed(progress, 0.7))
        return fail(cancelled());
    forEachInParallel(contents.size(), [&](std::size_t page) {
        contents[page] = pagePng(int(page), distinct, packing, options.extrude);
    });
    contents.push_back(atlasJson(atlas, packing.pageSizes));
    if (!proceed(progress, 0.95))
        return fail(cancelled());
    return createFolder(description.parent_path())
        .and_then([&] { return writeTogether(targets, contents); })
        .map([&] {
            return PackReport{atlas.frames.size(), packing.pageSizes, input->notes};
        });
}

} // namespace diorama
