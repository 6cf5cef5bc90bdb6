#include "core/level/tile_map.h"

#include <glm/matrix.hpp>

namespace diorama {

Point TileFacts::fromWorld(Point world) const
{
    return glm::inverse(axes) * (world - origin);
}

TileCode TileMap::at(Cell cell) const
{
    const auto found = chunks.find(chunkOf(cell));
    return found == chunks.end() ? 0 : found->second[indexInChunk(cell)];
}

TileLook TileMap::lookOf(TileCode code, const TilePalette& palette) const
{
    constexpr float kIntegerAlpha = 0.55F;
    const std::uint32_t index = code >> kTileFlagBits;
    const TileArt& art = integers || index == 0 ? standIn : palette.tiles[index];
    const Point size(art.size);
    const TileStance stance =
        stanceOf(grid, art.fit, art.offset, size, index == 0 ? 0 : code % kTileFlagCount);

    TileLook look;
    SpriteState& sprite = look.sprite;
    sprite.picture = art.picture;
    sprite.playsClip = art.playsClip != 0;
    // The frames of an animation may differ in size, and all stand on their bottom left corner.
    sprite.originX = 0;
    sprite.originY = 1;
    sprite.scale = stance.scale;
    sprite.rotation = static_cast<float>(stance.rotation);
    sprite.scroll = scroll;
    sprite.group = group;
    sprite.alpha = alpha;
    if (integers) {
        const auto color = valueColors.find(index);
        sprite.tint = color == valueColors.end() ? Color{} : color->second;
        sprite.alpha *= kIntegerAlpha;
    } else {
        sprite.tint = tint;
        sprite.tintMode = tintMode;
        sprite.tintBlend = tintBlend;
    }
    look.offset =
        stance.center + TileTurn{stance.scale, stance.rotation}.axes() * Point(-size.x, size.y) / 2.0;
    look.foot = {stance.center.x, art.offset.y};
    return look;
}

SpriteState TileMap::spriteAt(const TileLook& look, Cell cell, int coarseness) const
{
    const Box box = grid.boxOf(cell);
    const Point own = (Point(box.min.x, box.max.y) + look.offset) * static_cast<double>(coarseness);
    SpriteState sprite = look.sprite;
    sprite.position = toWorld(own);
    sprite.scale *= static_cast<float>(coarseness);
    if (swings)
        sprite.positionInGroup = offsetInGroup + own;
    return sprite;
}

Box TileMap::bounds() const
{
    const Box own = grid.boundsOf(cells);
    Box box;
    for (int corner = 0; corner < 4 && !own.empty(); ++corner)
        box.add(toWorld({corner % 2 == 0 ? own.min.x : own.max.x, corner < 2 ? own.min.y : own.max.y}));
    return box;
}

TileView tileViewOf(const Camera& camera, double pixelsPerUnit)
{
    constexpr double kMarginPixels = 128;
    return {{camera.stageBox().grown(kMarginPixels / camera.zoom), camera.position},
            camera.zoom * pixelsPerUnit};
}

} // namespace diorama
