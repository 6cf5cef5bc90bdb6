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
        const auto [entry, isNew] =
            indices_.try_emplace({bounds->second.empty() ? Place{} : place, kept}, int(pictures.size()));
        if (isNew) {
            if (!art)
                art = cutOut(frame);
            pictures.push_back(kept == art->rect() ? std::move(*art) : cropped(*art, kept));
        }
        return {entry->second, kept};
    }

    std::vector<Picture> pictures;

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

/// Frames that share a picture need gutters between them, which only decoding it can give.
bool staysCompressed(const ArtSource& source)
{
    const SourcePage& page = source.pages.front();
    const AtlasFrame& frame = source.frames.front();
    return !page.compressed.empty() && source.frames.size() == 1 && frame.stored == page.picture.rect() &&
           frame.quarters == 0 && frame.triangles.empty();
}

Sheet compressedSheet(ArtSource source, TextureFilter filter)
{
    SourcePage& page = source.pages.front();
    const AtlasFrame& frame = source.frames.front();
    FrameShape shape{.source = frame.stored.box(),
                     .quad = {frame.offset, frame.offset + frame.stored.box().size()},
                     .size = frame.size,
                     .pivot = frame.pivot};
    if (!page.premultiplied) {
        const Picture straight = page.picture;
        premultiply(page.picture);
        page.compressed.straightAlpha = page.picture != straight;
    }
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
    if (staysCompressed(source))
        return compressedSheet(std::move(source), filter);
    Cutter cutter(source);
    std::vector<Cut> cuts;
    cuts.reserve(source.frames.size());
    for (const AtlasFrame& frame : source.frames)
        cuts.push_back(cutter.cut(frame));
    source.pages.clear();
    PageLayout layout = layOutPages(std::move(cutter.pictures), filter);

    Sheet sheet{.pages = std::move(layout.pages),
                .animations = std::move(source.animations),
                .notes = std::move(source.notes)};
    for (std::size_t index = 0; index < cuts.size(); ++index) {
        const AtlasFrame& frame = source.frames[index];
        const PagePlace& place = layout.places[cuts[index].picture];
        const Box kept = cuts[index].kept.box();
        const FrameShape shape{
            .page = place.page,
            .source = place.rect.box(),
            .quad = {frame.offset + kept.min, frame.offset + kept.max},
            .size = {frame.size.x > 0 ? frame.size.x : 1, frame.size.y > 0 ? frame.size.y : 1},
            .pivot = frame.pivot};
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
        }
        for (Sheet& sheet : sheets) {
            if (sheet.pages.front()->filter == filter)
                sheet.pages = layout.pages;
        }
    }
}

} // namespace diorama
