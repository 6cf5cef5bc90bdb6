#include "core/art/atlases/aseprite.h"

#include "core/art/atlases/formats.h"

namespace diorama {

namespace {

/// Empty where the sheet was saved with only some of the frames that tags and slices count.
std::optional<int> frameNumber(const JsonNode& node, std::size_t count)
{
    const double number = node.number();
    return number >= 0 && number < double(count) ? std::optional(int(number)) : std::nullopt;
}

FrameAnimation animationOf(int from, int to, std::string_view direction, const std::vector<double>& durations,
                           const Atlas& atlas)
{
    std::vector<int> order;
    for (int number = from; number <= to; ++number)
        order.push_back(number);
    if (direction.ends_with("reverse"))
        std::reverse(order.begin(), order.end());
    if (direction.starts_with("pingpong")) {
        for (int position = to - from - 1; position > 0; --position)
            order.push_back(order[position]);
    }
    std::vector<Symbol> frames;
    std::vector<double> times;
    for (const int number : order) {
        frames.emplace_back(atlas.frames[number].name);
        times.push_back(durations[number]);
    }
    return timedAnimation(std::move(frames), std::move(times));
}

void addTags(const JsonNode& tags, const std::vector<double>& durations, Atlas& atlas)
{
    const int last = int(durations.size()) - 1;
    for (const JsonNode& tag : tags.children()) {
        const std::optional<int> from = frameNumber(tag["from"], durations.size());
        const int to = std::min(int(tag["to"].number()), last);
        if (!from || to < *from)
            continue;
        // Aseprite lets tags share a name.
        std::string name = tag["name"].text();
        if (name.empty() || atlas.animations.contains(name))
            name += "_" + std::to_string(*from);
        atlas.animations[name] =
            animationOf(*from, to, tag["direction"] ? tag["direction"].text() : "", durations, atlas);
    }
    if (atlas.animations.empty() && last > 0)
        atlas.animations[kDefaultAnimation] = animationOf(0, last, "", durations, atlas);
}

AtlasFrame sliceOf(const AtlasFrame& whole, const JsonNode& key, std::string name)
{
    const PixelRect bounds = roundedRect(key["bounds"].point(), key["bounds"].size());
    const PixelRect art = roundedRect(whole.offset, Point(whole.uprightSize()));
    const PixelRect shown = bounds.intersected(art);
    AtlasFrame slice{.name = std::move(name), .page = whole.page, .size = Point(bounds.width, bounds.height)};
    if (!shown.empty()) {
        slice.stored = {whole.stored.x + shown.x - art.x, whole.stored.y + shown.y - art.y, shown.width,
                        shown.height};
        slice.offset = Point(shown.x - bounds.x, shown.y - bounds.y);
    }
    if (key["pivot"] && !bounds.empty())
        slice.pivot = key["pivot"].point() / slice.size;
    if (const JsonNode center = key["center"])
        slice.borders = Borders::around({center.point(), center.point() + center.size()}, slice.size);
    return slice;
}

/// Each key holds until the next.
void pivotFramesOn(const JsonNode& slice, std::size_t frameCount, Atlas& atlas)
{
    const std::vector<JsonNode> keys = slice["keys"].children();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const JsonNode& key = keys[index];
        const std::optional<int> first = frameNumber(key["frame"], frameCount);
        if (!first || !key["pivot"])
            continue;
        const int end = index + 1 < keys.size()
                            ? frameNumber(keys[index + 1]["frame"], frameCount).value_or(frameCount)
                            : frameCount;
        for (int number = *first; number < end; ++number) {
            AtlasFrame& frame = atlas.frames[number];
            if (frame.size.x > 0 && frame.size.y > 0)
                frame.pivot = (key["bounds"].point() + key["pivot"].point()) / frame.size;
        }
    }
}

void addSlices(const JsonNode& slices, std::size_t frameCount, Atlas& atlas)
{
    std::vector<JsonNode> withPivots;
    for (const JsonNode& slice : slices.children()) {
        bool first = true;
        bool pivoted = false;
        for (const JsonNode& key : slice["keys"].children()) {
            const std::optional<int> number = frameNumber(key["frame"], frameCount);
            if (!number)
                continue;
            const std::string suffix = std::exchange(first, false) ? "" : "_" + std::to_string(*number);
            atlas.frames.push_back(sliceOf(atlas.frames[*number], key, slice["name"].text() + suffix));
            pivoted = pivoted || key["pivot"];
        }
        if (pivoted)
            withPivots.push_back(slice);
    }
    // A lone slice with a pivot is how artists mark the origin of the whole sprite.
    if (withPivots.size() == 1)
        pivotFramesOn(withPivots.front(), frameCount, atlas);
}

} // namespace

void addAsepriteParts(const JsonNode& meta, const std::vector<double>& durations, Atlas& atlas)
{
    addTags(meta["frameTags"], durations, atlas);
    addSlices(meta["slices"], durations.size(), atlas);
}

} // namespace diorama
