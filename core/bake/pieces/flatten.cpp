// Paints a drawing on the processor.

#include "core/bake/pieces/drawing.h"

#include <glm/common.hpp>

#include <cmath>

namespace diorama {
namespace {

constexpr int kScanlinesAPixel = 8;

void blendOver(std::uint8_t* pixel, glm::vec4 color)
{
    for (int channel = 0; channel < 4; ++channel) {
        const float under = static_cast<float>(pixel[channel]) * (1 - color.a / 255);
        pixel[channel] = static_cast<std::uint8_t>(std::min(color[channel] + under + 0.5F, 255.0F));
    }
}

glm::vec4 sample(const Page& page, Point at, bool crisp)
{
    const auto texel = [&](Point place) {
        const glm::ivec2 whole =
            glm::clamp(glm::ivec2(place), glm::ivec2(0), glm::ivec2(page.width, page.height) - 1);
        const std::uint8_t* pixel =
            &page.pixels[(static_cast<std::size_t>(whole.y) * page.width + whole.x) * 4];
        return glm::vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
    };
    if (crisp || page.filter == TextureFilter::Nearest)
        return texel(at);
    const Point first = glm::floor(at - 0.5);
    const glm::vec2 share(at - 0.5 - first);
    return glm::mix(glm::mix(texel(first), texel(first + Point(1, 0)), share.x),
                    glm::mix(texel(first + Point(0, 1)), texel(first + 1.0), share.x), share.y);
}

struct Canvas {
    Picture picture;
    Point corner;
    Point density;
    bool crisp;

    void stamp(const Drawing::Stamp& stamp, const Page& page)
    {
        const glm::ivec2 from = glm::max(glm::ivec2(glm::ceil((stamp.quad.min - corner) * density - 0.5)), 0);
        const glm::ivec2 to = glm::min(glm::ivec2(glm::ceil((stamp.quad.max - corner) * density - 0.5)),
                                       glm::ivec2(picture.width, picture.height));
        const Tiling tiling = stamp.tiling.value_or(Tiling{});
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                const Point place = corner + (Point(x, y) + 0.5) / density;
                const Point share = glm::mix((place - stamp.quad.min) / stamp.quad.size(),
                                             glm::fract((place - tiling.start) / tiling.period),
                                             glm::bvec2(tiling.period.x > 0, tiling.period.y > 0));
                blendOver(picture.at(x, y),
                          sample(page, stamp.art.source.min + share * stamp.art.source.size(), crisp));
            }
        }
    }

    /// Where a level line, given in the picture's pixels, crosses the paint's edges, from left to right.
    std::vector<double> crossings(const Drawing::Paint& paint, double y) const
    {
        const double level = corner.y + y / density.y;
        std::vector<double> places;
        for (const Region& region : paint.regions) {
            for (const std::vector<Point>& ring : region.rings) {
                for (Point from = ring.back(); const Point to : ring) {
                    if ((from.y <= level) != (to.y <= level))
                        places.push_back(
                            (std::lerp(from.x, to.x, (level - from.y) / (to.y - from.y)) - corner.x) *
                            density.x);
                    from = to;
                }
            }
        }
        std::ranges::sort(places);
        return places;
    }

    void paint(const Drawing::Paint& paint)
    {
        const glm::vec4 color =
            glm::vec4(paint.color.r, paint.color.g, paint.color.b, 255) * (paint.color.a / 255.0F);
        const int lines = crisp ? 1 : kScanlinesAPixel;
        for (int y = 0; y < picture.height; ++y) {
            std::vector<double> covered(picture.width);
            for (int line = 0; line < lines; ++line) {
                const std::vector<double> places = crossings(paint, y + (line + 0.5) / lines);
                for (std::size_t index = 1; index < places.size(); index += 2) {
                    const double from =
                        std::max(crisp ? std::round(places[index - 1]) : places[index - 1], 0.0);
                    const double to =
                        std::min<double>(crisp ? std::round(places[index]) : places[index], picture.width);
                    for (int x = static_cast<int>(from); x < to; ++x)
                        covered[x] += (std::min(to, x + 1.0) - std::max<double>(from, x)) / lines;
                }
            }
            for (int x = 0; x < picture.width; ++x)
                blendOver(picture.at(x, y), color * static_cast<float>(covered[x]));
        }
    }
};

} // namespace

Picture flattened(const Drawing& drawing, const MadeArt& art, const Box& area, glm::ivec2 size, bool crisp)
{
    Canvas canvas{Picture::blank(size.x, size.y), area.min, Point(size) / area.size(), crisp};
    for (const Drawing::Stamp& stamp : drawing.stamps)
        canvas.stamp(stamp, art.page(stamp.art.page));
    for (const Drawing::Paint& paint : drawing.paints)
        canvas.paint(paint);
    return std::move(canvas.picture);
}

} // namespace diorama
