#include "tests/support/many_textures.h"

#include "core/support/files.h"
#include "tests/support/workloads.h"

#include <set>

namespace diorama::test {

Picture filledPicture(int width, int height, Color color)
{
    Picture picture = Picture::blank(width, height);
    for (int at = 0; at < width * height; ++at)
        picture.setColor(at % width, at / width, color);
    return picture;
}

ManyTextures::ManyTextures(int count)
{
    constexpr int kTextures = 40, kSide = 8, kPitch = 6, kAcross = 15, kDown = 14;
    scene.view = {96, 90};
    expected = filledPicture(scene.view.width, scene.view.height, scene.view.background);
    std::vector<Picture> pictures;
    for (int index = 0; index < kTextures; ++index) {
        const std::string name = "t" + std::to_string(index);
        pictures.push_back(filledPicture(
            kSide, kSide,
            {static_cast<std::uint8_t>(index % 5 * 60), static_cast<std::uint8_t>(index / 5 * 35), 200}));
        scene.textures[name].path = utf8(folder.write(name + ".png", encodePng(pictures.back())));
    }
    const LayerKey layer = scene.addLayer({.name = "main"});
    SeededRandom random(9);
    for (int index = 0; index < count; ++index) {
        order.push_back(index < kTextures ? index : index % 3 == 0 ? 0 : random.below(kTextures));
        const int x = index % kAcross * kPitch, y = index / kAcross % kDown * kPitch;
        scene.add(
            {layer},
            {.x = x + kSide / 2.0, .y = y + kSide / 2.0, .texture = "t" + std::to_string(order.back())});
        paste(expected, pictures[order.back()], x, y);
    }
}

std::size_t ManyTextures::fewestCalls(std::size_t units) const
{
    std::vector<std::size_t> best(order.size() + 1, order.size());
    best[0] = 0;
    for (std::size_t first = 0; first < order.size(); ++first) {
        std::set<int> bound;
        for (std::size_t last = first; last < order.size(); ++last) {
            bound.insert(order[last]);
            if (bound.size() <= units)
                best[last + 1] = std::min(best[last + 1], best[first] + 1);
        }
    }
    return best.back();
}

} // namespace diorama::test
