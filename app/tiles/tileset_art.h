#pragma once

#include "core/motion/frame_art.h"
#include "core/tile_edit/tile_stamp.h"
#include "core/tiles/tileset.h"

#include <QIcon>

class QPainter;

namespace diorama {

class OpenScene;

/// From the pixels of a picture of this size, as large as fits and standing on the bottom of the box.
Affine standingIn(const QRectF& box, Point size);

/// Finds and draws the pictures of a scene's tiles. Make one for each piece of work: it remembers sheets.
class TilesetArt {
public:
    explicit TilesetArt(OpenScene& open);

    /// Null if absent or unreadable.
    const Sheet* sheet(Symbol texture);
    /// False if the tile or its picture is missing.
    FrameArt frame(const Tileset& tileset, TileId id);
    std::vector<TileId> ids(const Tileset& tileset) { return tileIdsOf(tileset, sheet(tileset.texture)); }
    /// The commonest among its first tiles.
    std::optional<Cell> usualSize(Symbol tileset);
    /// False if one of its tiles is no longer there.
    bool hasAll(const TileStamp& stamp);

    void draw(QPainter& painter, const Tileset& tileset, TileId id, const QRectF& box);
    /// As the tile layer would, with the painter in that layer's pixels.
    void draw(QPainter& painter, const TileGrid& grid, const PlacedTile& placed);
    /// The tile if there is one, over a bar or a square of the colour if there is one.
    QIcon icon(const Tileset* tileset, std::optional<TileId> id, std::optional<Color> color = {});

private:
    const std::shared_ptr<const Sheet>& sharedSheet(Symbol texture);

    OpenScene& open_;
    std::map<std::uint32_t, std::shared_ptr<const Sheet>> sheets_;
};

} // namespace diorama
