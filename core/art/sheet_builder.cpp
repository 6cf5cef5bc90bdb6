#include "core/art/sheet_builder.h"

#include "core/art/frame_pixels.h"
#include "core/art/page_layout.h"

#include <tuple>

namespace diorama {

namespace {

/// Art that stops short of its frame's edge keeps one clear pixel there, into which a linear filter fades it.
PixelRect withRim(PixelRect visible, const AtlasFrame& frame)
{
    if (visible.empty())
        return {0, 0, 1, 1};
    const Box art{frame.offset + visible.box().min, frame.offset + visible.box().max};
    const int left = art.min.x > 0;
    const int top = art.min.y > 0;
    return {visible.x - left, visible.y - top, visible.width + left + (art.max.x < frame.size.x),
            visible.height + top + (art.max.y < frame.size.y)};
}

struct Cut {
    int picture = 0;
    PixelRect kept; ///< From the top left of the frame's stored part.
};

/// Frames that name the same pixels share a picture.
class Cutter {
public:
    explicit Cutter(ArtSource& source) : source_(source) {}

    Cut cut(const AtlasFrame& frame)
    {
        const Place place{frame.page, frame.stored, frame.quarters,
                          frame.triangles.empty() ? 0 : ++outlines_};
        std::optional<Picture> art;
        const auto [bounds, isNewPlace] = visible_.try_emplace(place);
        if (isNewPlace)
            bounds->second = visibleBounds(art.emplace(cutOut(frame)), true);

        const PixelRect kept = withRim(bounds->second, frame);
        const auto [entry, isNew] = indices_.try_emplace(
            {bounds->second.empty() ? Place{frame.page, {}, 0, 0} : place, kept}, int(pictures.size()));
        if (isNew) {
            if (!art)
                art = cutOut(frame);
            sourcePages.push_back(frame.page);
            pictures.push_back(kept == art->rect() ? std::move(*art) : cropped(*art, kept));
        }
        return {entry->second, kept};
    }

    std::vector<Picture> pictures;
    std::vector<int> sourcePages; ///< Of each picture.

private:
    using Place = std::tuple<int, PixelRect, int, int>;

    Picture cutOut(const AtlasFrame& frame)
    {
        SourcePage& page = source_.pages[frame.page];
        const bool isWholeSource = source_.frames.size() == 1 && frame.stored == page.picture.rect() &&
                                   frame.quarters == 0 && frame.triangles.empty();
        Picture art = isWholeSource ? std::move(page.picture) : source_.cutOut(frame);
        if (!page.premultiplied)
            premultiply(art);
        return art;
    }

    ArtSource& source_;
    std::map<Place, PixelRect> visible_;
    std::map<std::pair<Place, PixelRect>, int> indices_;
    int outlines_ = 0;
};

bool isOneCompressedPicture(const ArtSource& source)
{
    const SourcePage& page = source.pages.front();
    const AtlasFrame& frame = source.frames.front();
    return !page.compressed.empty() && source.frames.size() == 1 && frame.stored == page.picture.rect() &&
           frame.quarters == 0 && frame.triangles.empty();
}

void premultiplyCompressed(SourcePage& page)
{
    if (page.premultiplied)
        return;
    const Picture straight = page.picture;
    premultiply(page.picture);
    page.compressed.straightAlpha = page.picture != straight;
}

/// The shader keeps a frame's neighbours out by its rectangle, so not where frames have outlines.
bool keepsBlocks(const ArtSource& source)
{
    return std::ranges::none_of(source.pages,
                                [](const SourcePage& page) { return page.compressed.empty(); }) &&
           std::ranges::all_of(source.frames,
                               [](const AtlasFrame& frame) { return frame.triangles.empty(); });
}

/// Each page takes frames from one of the source's pages, and that page's blocks.
PageLayout layOutWithBlocks(ArtSource& source, Cutter& cutter, TextureFilter filter)
{
    PageLayout all{.places = std::vector<PagePlace>(cutter.pictures.size())};
    for (int index = 0; index < std::ssize(source.pages); ++index) {
        std::vector<Picture> pictures;
        std::vector<PagePlace*> places;
        for (std::size_t picture = 0; picture < all.places.size(); ++picture) {
            if (cutter.sourcePages[picture] == index) {
                pictures.push_back(std::move(cutter.pictures[picture]));
                places.push_back(&all.places[picture]);
            }
        }
        if (pictures.empty())
            continue;
        const PageLayout layout = layOutPages(std::move(pictures), filter);
        for (std::size_t picture = 0; picture < places.size(); ++picture)
            *places[picture] = {layout.places[picture].page + int(all.pages.size()),
                                layout.places[picture].rect};
        SourcePage& page = source.pages[index];
        premultiplyCompressed(page);
        page.compressed.atlasSize = {page.picture.width, page.picture.height};
        for (const std::shared_ptr<const Page>& plain : layout.pages)
            all.pages.push_back(std::make_shared<Page>(
                Page{plain->width, plain->height, filter, plain->pixels, page.compressed}));
    }
    return all;
}

/// `corner` is where the top left of the frame's upright stored part lies on our page.
AtlasPlace placeInAtlas(const SourcePage& page, const AtlasFrame& frame, const Box& kept, Point corner)
{
    const auto inAtlas = [&](Point point) {
        Point size = frame.uprightSize();
        for (int turn = 0; turn < (frame.quarters & 3); ++turn) {
            point = {size.y - point.y, point.x};
            size = {size.y, size.x};
        }
        point += frame.stored.box().min;
        return Point(point.x, page.upsideDown ? page.picture.height - point.y : point.y);
    };
    const auto boxInAtlas = [&](const Box& box) {
        return Box{glm::min(inAtlas(box.min), inAtlas(box.max)),
                   glm::max(inAtlas(box.min), inAtlas(box.max))};
    };
    return {inAtlas(-corner), inAtlas({1, 0}) - inAtlas({0, 0}), inAtlas({0, 1}) - inAtlas({0, 0}),
            boxInAtlas(kept), boxInAtlas({Point(0), frame.uprightSize()})};
}

Sheet compressedSheet(ArtSource source, TextureFilter filter)
{
    SourcePage& page = source.pages.front();
    const AtlasFrame& frame = source.frames.front();
    FrameShape shape{.source = frame.stored.box(),
                     .quad = {frame.offset, frame.offset + frame.stored.box().size()},
                     .size = frame.size,
                     .pivot = frame.pivot};
    premultiplyCompressed(page);
    if (page.upsideDown) {
        flipVertically(page.picture);
        std::swap(shape.source.min.y, shape.source.max.y);
    }
    return {
        .pages = {std::make_shared<Page>(Page{page.picture.width, page.picture.height, filter,
                                              std::move(page.picture.pixels), std::move(page.compressed)})},
        .frames = {{frame.name, shape, frame.borders}},
        .frameIndex = {{Symbol(frame.name).index(), 0}},
        .animations = std::move(source.animations),
        .notes = std::move(source.notes)};
}

} // namespace

Sheet buildSheet(ArtSource source, TextureFilter filter)
{
    if (isOneCompressedPicture(source))
        return compressedSheet(std::move(source), filter);
    Cutter cutter(source);
    std::vector<Cut> cuts;
    cuts.reserve(source.frames.size());
    for (const AtlasFrame& frame : source.frames)
        cuts.push_back(cutter.cut(frame));
    const bool compressed = keepsBlocks(source);
    if (!compressed)
        source.pages.clear();
    PageLayout layout = compressed ? layOutWithBlocks(source, cutter, filter)
                                   : layOutPages(std::move(cutter.pictures), filter);

    Sheet sheet{.pages = std::move(layout.pages),
                .animations = std::move(source.animations),
                .notes = std::move(source.notes)};
    for (std::size_t index = 0; index < cuts.size(); ++index) {
        const AtlasFrame& frame = source.frames[index];
        const PagePlace& place = layout.places[cuts[index].picture];
        const Box kept = cuts[index].kept.box();
        FrameShape shape{.page = place.page,
                         .source = place.rect.box(),
                         .quad = {frame.offset + kept.min, frame.offset + kept.max},
                         .size = {frame.size.x > 0 ? frame.size.x : 1, frame.size.y > 0 ? frame.size.y : 1},
                         .pivot = frame.pivot};
        if (compressed)
            shape.inAtlas = placeInAtlas(source.pages[frame.page], frame, kept, shape.source.min - kept.min);
        sheet.frames.push_back({frame.name, shape, frame.borders});
        sheet.frameIndex.emplace(sheet.frames.back().name.index(), int(index));
    }
    return sheet;
}

Sheet scaledSheet(Sheet sheet, double scale)
{
    for (SheetFrame& frame : sheet.frames) {
        frame.shape.quad = {frame.shape.quad.min / scale, frame.shape.quad.max / scale};
        frame.shape.size /= scale;
        if (const std::optional<Borders> edges = frame.borders)
            frame.borders = {edges->left / scale, edges->top / scale, edges->right / scale,
                             edges->bottom / scale};
    }
    return sheet;
}

void sharePages(std::vector<Sheet>& sheets)
{
    for (const TextureFilter filter : {TextureFilter::Linear, TextureFilter::Nearest}) {
        std::vector<Picture> pictures;
        std::vector<std::pair<FrameShape*, int>> users;
        for (Sheet& sheet : sheets) {
            if (sheet.pages.front()->filter != filter)
                continue;
            std::map<std::tuple<int, double, double>, int> cut;
            for (SheetFrame& frame : sheet.frames) {
                FrameShape& shape = frame.shape;
                const auto [entry, isNew] = cut.try_emplace(
                    {shape.page, shape.source.min.x, shape.source.min.y}, int(pictures.size()));
                if (isNew)
                    pictures.push_back(sourcePixels(sheet, frame));
                users.emplace_back(&shape, entry->second);
            }
        }
        const PageLayout layout = layOutPages(std::move(pictures), filter);
        for (const auto& [shape, picture] : users) {
            shape->page = layout.places[picture].page;
            shape->source = layout.places[picture].rect.box();
            shape->inAtlas.reset();
        }
        for (Sheet& sheet : sheets) {
            if (sheet.pages.front()->filter == filter)
                sheet.pages = layout.pages;
        }
    }
}

} // namespace diorama
