#include "app/tiles/tileset_art.h"

#include "app/motion/frame_drawing.h"
#include "app/session/open_scene.h"
#include "app/widgets/color_button.h"
#include "app/widgets/icons.h"
#include "core/art/sheet.h"

#include <QPainter>

#include <glm/common.hpp>

namespace diorama {

Affine standingIn(const QRectF& box, Point size)
{
    const double scale = std::min(box.width() / size.x, box.height() / size.y);
    return {glm::dmat2(scale), {box.center().x() - size.x * scale / 2, box.bottom() - size.y * scale}};
}

TilesetArt::TilesetArt(OpenScene& open) : open_(open) {}

const std::shared_ptr<const Sheet>& TilesetArt::sharedSheet(Symbol texture)
{
    const auto [entry, added] = sheets_.try_emplace(texture.index());
    if (added)
        entry->second = sheetOf(open_.scene(), *open_.art(), texture);
    return entry->second;
}

const Sheet* TilesetArt::sheet(Symbol texture)
{
    return sharedSheet(texture).get();
}

FrameArt TilesetArt::frame(const Tileset& tileset, TileId id)
{
    const TilePicture picture = pictureOf(tileset, id);
    const std::shared_ptr<const Sheet>& found = sharedSheet(picture.texture);
    return {found, found ? found->find(picture.frame) : nullptr};
}

std::optional<Cell> TilesetArt::usualSize(Symbol name)
{
    constexpr std::size_t kSample = 64;
    const Tileset* tileset = findTileset(open_.scene(), name.str());
    if (!tileset)
        return std::nullopt;
    std::vector<TileId> sample{0};
    for (auto tile = tileset->tiles.begin(); tile != tileset->tiles.end() && sample.size() < kSample; ++tile)
        sample.push_back(tile->first);
    std::vector<Cell> sizes;
    for (const TileId id : sample) {
        if (const FrameArt art = frame(*tileset, id))
            sizes.push_back(glm::max(Cell(glm::round(art.frame->shape.size)), 1));
    }
    if (sizes.empty())
        return std::nullopt;
    return std::ranges::max(sizes, {}, [&](Cell size) { return std::ranges::count(sizes, size); });
}

bool TilesetArt::hasAll(const TileStamp& stamp)
{
    Tile checked;
    return std::ranges::all_of(stamp.steps(), [&](const PlacedTile& step) {
        if (step.tile.empty() || std::exchange(checked, step.tile) == step.tile)
            return true;
        const Tileset* tileset = findTileset(open_.scene(), step.tile.tileset.str());
        return tileset && frame(*tileset, step.tile.id);
    });
}

void TilesetArt::draw(QPainter& painter, const Tileset& tileset, TileId id, const QRectF& box)
{
    const FrameArt art = frame(tileset, id);
    if (!art)
        return themedIcon("warning").paint(&painter, box.toRect());
    drawFrame(painter, art, standingIn(box, art.frame->shape.size));
}

void TilesetArt::draw(QPainter& painter, const TileGrid& grid, const PlacedTile& placed)
{
    const Tileset* tileset = findTileset(open_.scene(), placed.tile.tileset.str());
    if (const FrameArt art = tileset ? frame(*tileset, placed.tile.id) : FrameArt()) {
        const TilePlace place =
            placeOf(grid, *tileset, art.frame->shape.size, placed.cell, placed.tile.flags);
        drawFrame(painter, art, {place.axes, place.origin});
    }
}

QIcon TilesetArt::icon(const Tileset* tileset, std::optional<TileId> id, std::optional<Color> color)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const bool pictured = tileset && id;
    if (pictured)
        draw(painter, *tileset, *id, pixmap.rect());
    if (color) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQColor(*color));
        painter.drawRoundedRect(pictured ? QRect(0, 38, 48, 10) : QRect(6, 6, 36, 36), 4, 4);
    }
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace diorama
