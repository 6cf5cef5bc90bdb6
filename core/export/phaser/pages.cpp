#include "core/export/phaser/pages.h"

#include "core/art/frame_pixels.h"
#include "core/art/packing/rect_packer.h"
#include "core/level/blocks.h"

#include <glm/common.hpp>

#include <set>

namespace diorama::phaser {
namespace {

/// Repeats a frame's edge, for linear filtering.
constexpr int kGutter = 1;

using Units = std::span<const Art::value_type* const>;

FrameShape shapeOf(const Level& level, Address frame)
{
    FrameShape shape = unpackFrame(level.table, frame, level.pages);
    shape.source = {glm::round(shape.source.min), glm::round(shape.source.max)};
    return shape;
}

Cut cutOf(const Level& level, Address frame)
{
    const FrameShape shape = shapeOf(level, frame);
    const Point stored = glm::abs(shape.source.size());
    const Point upright = shape.turned ? Point(stored.y, stored.x) : stored;
    const Point quad = shape.quad.size();
    const Point density = quad.x * quad.y * stored.x * stored.y > 0 ? upright / quad : Point(1);
    const Point pixels = glm::clamp(glm::ceil(shape.size * density - 0.01), 1.0, 2.0 * kMaxPictureSide);
    const Point coverage = shape.size * density / pixels;
    return {frame,
            {0, 0, static_cast<int>(pixels.x), static_cast<int>(pixels.y)},
            density,
            coverage,
            shape.pivot * coverage};
}

class Planner {
public:
    explicit Planner(const Level& level) : level_(level) {}

    Result<PagePlan> plan(const std::vector<Art>& users)
    {
        Art all;
        for (const Art& art : users)
            all.insert(art.begin(), art.end());
        plan_.choices.resize(users.size());
        for (const TextureFilter filter : {TextureFilter::Linear, TextureFilter::Nearest}) {
            addPage(framesOf(unitsOf(all, filter)), kPortableSide);
            for (std::size_t user = 0; user < users.size(); ++user) {
                if (const Result<> placed = place(unitsOf(users[user], filter), plan_.choices[user]); !placed)
                    return fail(placed.error());
            }
        }
        return std::move(plan_);
    }

private:
    TextureFilter filterOf(Address frame) const
    {
        return level_.pixelArt ? TextureFilter::Nearest
                               : level_.pages[pageOfFrame(level_.table, frame)]->filter;
    }

    std::vector<const Art::value_type*> unitsOf(const Art& art, TextureFilter filter) const
    {
        std::vector<const Art::value_type*> units;
        for (const Art::value_type& unit : art) {
            if (filterOf(unit.second.front()) == filter)
                units.push_back(&unit);
        }
        return units;
    }

    static std::set<Address> framesOf(Units units)
    {
        std::set<Address> frames;
        for (const Art::value_type* unit : units)
            frames.insert(unit->second.begin(), unit->second.end());
        return frames;
    }

    std::optional<int> findPage(const std::set<Address>& frames) const
    {
        const auto page = std::ranges::find_if(plan_.pages, [&](const PackedPage& candidate) {
            return std::ranges::all_of(frames,
                                       [&](Address frame) { return candidate.cutOfFrame.contains(frame); });
        });
        return page == plan_.pages.end() ? std::nullopt
                                         : std::optional(static_cast<int>(page - plan_.pages.begin()));
    }

    /// If they fit on one.
    bool addPage(const std::set<Address>& frames, int side)
    {
        PackedPage page;
        std::vector<glm::ivec2> sizes;
        double area = 0;
        for (const Address frame : frames) {
            page.cutOfFrame[frame] = static_cast<int>(page.cuts.size());
            const Point size = page.cuts.emplace_back(cutOf(level_, frame)).size() + 2.0 * kGutter;
            if (std::max(size.x, size.y) > side)
                return false;
            sizes.emplace_back(size);
            area += size.x * size.y;
        }
        if (frames.empty() || area > 1.0 * side * side)
            return false;
        const RectPacking packing = packRects(sizes, {.maxSide = side});
        if (packing.pageSizes.size() > 1)
            return false;
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            page.cuts[index].rect.x = packing.rects[index].rect.x + kGutter;
            page.cuts[index].rect.y = packing.rects[index].rect.y + kGutter;
        }
        page.size = packing.pageSizes.front();
        page.filter = filterOf(*frames.begin());
        plan_.pages.push_back(std::move(page));
        return true;
    }

    Result<> place(Units units, PageChoice& choice)
    {
        if (units.empty())
            return {};
        const std::set<Address> frames = framesOf(units);
        std::optional<int> page = findPage(frames);
        if (!page &&
            (addPage(frames, kPortableSide) || (units.size() == 1 && addPage(frames, kMaxPictureSide))))
            page = static_cast<int>(plan_.pages.size()) - 1;
        if (page) {
            for (const Art::value_type* unit : units)
                choice[unit->first] = *page;
            return {};
        }
        if (units.size() == 1) {
            return fail(
                {.path = "/textures",
                 .message = Text::tr("Phaser needs the untrimmed frames of an animation on one page, and "
                                     "those of one here do not fit in %1 by %1 pixels")
                                .arg(kMaxPictureSide)});
        }
        return place(units.first(units.size() / 2), choice).and_then([&] {
            return place(units.subspan(units.size() / 2), choice);
        });
    }

    const Level& level_;
    PagePlan plan_;
};

} // namespace

Point Cut::pivotShift() const
{
    return glm::floor((pivot - 0.5) * size() + 0.5);
}

Result<PagePlan> planPages(const Level& level, const std::vector<Art>& users)
{
    return Planner(level).plan(users);
}

Picture paintPage(const Level& level, const PackedPage& page)
{
    const Sheet sources{.pages = level.pages};
    Picture picture = Picture::blank(page.size.x, page.size.y);
    for (const Cut& cut : page.cuts) {
        const FrameShape shape = shapeOf(level, cut.frame);
        const glm::ivec2 inset(glm::round(shape.quad.min * cut.density));
        const PixelRect& rect = cut.rect;
        paste(picture,
              cropped(sourcePixels(sources, {.shape = shape}), {-inset.x, -inset.y, rect.width, rect.height}),
              rect.x, rect.y);
        extrude(picture, rect,
                {rect.x - kGutter, rect.y - kGutter, rect.width + 2 * kGutter, rect.height + 2 * kGutter});
    }
    return picture;
}

} // namespace diorama::phaser
