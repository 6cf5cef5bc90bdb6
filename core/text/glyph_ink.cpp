#include "core/text/glyph_ink.h"

#include <cmath>

namespace diorama {
namespace {

constexpr double kWidestSpread = 64;

bool isOnEdge(const Picture& picture, int x, int y)
{
    const auto solid = [&](int dx, int dy) {
        return picture.rect().contains({x + dx, y + dy, 1, 1}) && picture.at(x + dx, y + dy)[3] == 255;
    };
    return !(solid(-1, 0) && solid(1, 0) && solid(0, -1) && solid(0, 1));
}

/// Stamps a disc on each texel of the letter's edge. Only the alpha of the result counts.
void spread(GlyphPicture& glyph, double radius, bool crisp)
{
    const int margin = static_cast<int>(std::ceil(radius));
    const int side = 2 * margin + 1;
    std::vector<int> disc;
    for (int at = 0; at < side * side; ++at) {
        const int row = at / side;
        const double inside = radius - std::hypot(at % side - margin, row - margin);
        disc.push_back(crisp ? (inside > -0.5 ? 0 : -255) : static_cast<int>(inside * 255));
    }

    const Picture& letter = glyph.picture;
    Picture wider =
        cropped(letter, {-margin, -margin, letter.width + 2 * margin, letter.height + 2 * margin});
    for (int y = 0; y < letter.height; ++y) {
        for (int x = 0; x < letter.width; ++x) {
            const int alpha = letter.at(x, y)[3];
            if (alpha == 0 || !isOnEdge(letter, x, y))
                continue;
            for (int at = 0; at < side * side; ++at) {
                std::uint8_t& covered = wider.at(x + at % side, y + at / side)[3];
                covered = static_cast<std::uint8_t>(std::clamp<int>(disc[at] + alpha, covered, 255));
            }
        }
    }
    glyph.picture = std::move(wider);
    glyph.corner -= margin;
}

} // namespace

GlyphPicture inked(GlyphPicture glyph, const GlyphInk& ink, bool crisp)
{
    if (ink.spread > 0 && !glyph.picture.pixels.empty())
        spread(glyph, std::min(ink.spread / glyph.texel, kWidestSpread), crisp);
    const std::array<int, 4> shares{ink.color.r, ink.color.g, ink.color.b, 255};
    std::vector<std::uint8_t>& pixels = glyph.picture.pixels;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        const int own = pixels[ink.silhouette ? at | 3 : at];
        pixels[at] =
            static_cast<std::uint8_t>((own * shares[at & 3] * ink.color.a + 255 * 255 / 2) / (255 * 255));
    }
    return glyph;
}

} // namespace diorama
