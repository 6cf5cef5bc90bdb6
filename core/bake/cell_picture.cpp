#include "core/bake/cell_picture.h"

#include "core/level/blocks.h"

namespace diorama {

TileArt addCellPicture(Level& level, const TileGrid& grid)
{
    constexpr int kSide = 128;
    const Cell cell(0);
    const Box bounds = grid.boundsOf({cell, cell});
    auto page = std::make_shared<Page>(Page{kSide, kSide, TextureFilter::Nearest});
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const bool inside =
                grid.cellAt(bounds.min + bounds.size() * (Point(x, y) + 0.5) / double{kSide}) == cell;
            page->pixels.insert(page->pixels.end(), 4, inside ? 255 : 0);
        }
    }
    level.pages.push_back(std::move(page));

    const FrameShape shape{.page = static_cast<int>(level.pages.size()) - 1,
                           .source = {Point(0), Point(kSide)},
                           .quad = {Point(0), bounds.size()},
                           .size = bounds.size()};
    const Box box = grid.boxOf(cell);
    return {.picture = level.table.share(packFrame(shape, Point(kSide))),
            .size = bounds.size(),
            .offset = Point(bounds.min.x - box.min.x, bounds.max.y - box.max.y)};
}

} // namespace diorama
