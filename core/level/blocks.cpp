#include "core/level/blocks.h"

#include <numeric>

namespace diorama {
namespace {

Box boxOf(const Texel& texel)
{
    return {{texel.x, texel.y}, {texel.z, texel.w}};
}

Texel texelOf(const Box& box)
{
    return {box.min, box.max};
}

} // namespace

std::vector<Texel> packFrame(const FrameShape& shape, Point pageSize)
{
    std::vector<Texel> block{texelOf({shape.source.min / pageSize, shape.source.max / pageSize}),
                             texelOf(shape.quad), Texel(shape.size, shape.pivot),
                             Texel(shape.page, shape.turned ? 1 : 0, 0, 0)};
    if (const std::optional<AtlasPlace>& place = shape.inAtlas) {
        block.insert(block.end(), {Texel(place->across * pageSize.x, place->down * pageSize.y),
                                   Texel(place->origin, 0, 0), texelOf(place->kept), texelOf(place->stored)});
    }
    return block;
}

FrameShape unpackFrame(const Table& table, Address frame, std::span<const std::shared_ptr<const Page>> pages)
{
    FrameShape shape;
    shape.page = pageOfFrame(table, frame);
    const Point pageSize(pages[shape.page]->width, pages[shape.page]->height);
    shape.source = {boxOf(table[frame]).min * pageSize, boxOf(table[frame]).max * pageSize};
    shape.quad = boxOf(table[frame + 1]);
    shape.size = boxOf(table[frame + 2]).min;
    shape.pivot = boxOf(table[frame + 2]).max;
    shape.turned = table[frame + 3].y != 0;
    return shape;
}

std::vector<Texel> packClip(const Table& table, std::span<const Address> frames,
                            std::span<const double> durations)
{
    const double total = std::accumulate(durations.begin(), durations.end(), 0.0);
    const bool even = durations.size() != frames.size() || total <= 0;
    std::vector<Texel> block(4);
    Box fromPivots;
    Box quads;
    Box sizes;
    double end = 0;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const Box quad = boxOf(table[frames[index] + 1]);
        const auto [size, pivot] = boxOf(table[frames[index] + 2]);
        fromPivots.add(Box{quad.min - pivot * size, quad.max - pivot * size});
        quads.add(quad);
        sizes.add(size);
        end += even ? 0 : durations[index] / total;
        block.emplace_back(packBits(frames[index]), end, 0, 0);
    }
    block[0] = texelOf(fromPivots);
    block[1] = texelOf(quads);
    block[2] = texelOf(sizes);
    block[3] = Texel(frames.size(), even ? 1 : 0, 0, 0);
    return block;
}

} // namespace diorama
