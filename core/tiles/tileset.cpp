#include "core/tiles/tileset.h"

#include "core/art/grid_places.h"

#include <charconv>

namespace diorama {

std::int64_t TileNumbering::numberAt(Cell place) const
{
    const std::int64_t added = std::max(place.x - columns, place.y - rows);
    if (added < 0)
        return std::int64_t{place.y} * columns + place.x;
    const std::int64_t height = rows + added;
    return (columns + added) * height + (place.y < height ? place.y : height + place.x);
}

Cell TileNumbering::cellOf(TileId id) const
{
    const std::int64_t number = id;
    std::int64_t width = columns;
    std::int64_t height = rows;
    if (number < width * height)
        return Cell(number % width, number / width);
    for (; number >= (width + 1) * (height + 1); ++width)
        ++height;
    const std::int64_t step = number - width * height;
    return step < height ? Cell(width, step) : Cell(step - height, height);
}

const TileInfo& Tileset::info(TileId id) const
{
    static const TileInfo plain;
    const auto found = tiles.find(id);
    return found == tiles.end() ? plain : found->second;
}

const Tileset* findTileset(const SceneSettings& scene, const std::string& name)
{
    const auto found = tilesetsOf(scene).find(name);
    return found == tilesetsOf(scene).end() ? nullptr : &*found->second;
}

Tileset& editTileset(SceneSettings& scene, const std::string& name)
{
    return scene.parts.edit<Tilesets>().byName[name].edit();
}

TilePicture pictureOf(const Tileset& tileset, TileId id)
{
    const TileInfo& tile = tileset.info(id);
    if (!tile.texture.empty())
        return {tile.texture, tile.frame};
    if (tile.frame.empty() && tileset.numbering)
        return {tileset.texture, placeName(tileset.numbering->cellOf(id))};
    return {tileset.texture, tile.frame.empty() ? Symbol(std::to_string(id)) : tile.frame};
}

std::vector<TileId> tileIdsOf(const Tileset& tileset, const Sheet* sheet)
{
    std::vector<TileId> ids;
    for (std::size_t index = 0; sheet && !tileset.numbering && index < sheet->frames.size(); ++index) {
        const std::string& name = sheet->frames[index].name.str();
        TileId id = 0;
        std::from_chars(name.data(), name.data() + name.size(), id);
        if (id <= kMaxTileId && std::to_string(id) == name)
            ids.push_back(id);
    }
    for (const auto& [id, tile] : tileset.tiles) {
        if (!tile.texture.empty() || !tile.frame.empty())
            ids.push_back(id);
    }
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    if (!sheet || !tileset.numbering)
        return ids;

    std::vector<TileId> cells;
    const Cell size = gridSizeOf(*sheet);
    for (int index = 0; index < size.x * size.y; ++index) {
        const std::int64_t number = tileset.numbering->numberAt({index % size.x, index / size.x});
        if (number <= kMaxTileId)
            cells.push_back(static_cast<TileId>(number));
    }
    for (const TileId id : ids) {
        if (const Cell place = tileset.numbering->cellOf(id); place.x >= size.x || place.y >= size.y)
            cells.push_back(id);
    }
    return cells;
}

TilePlace placeOf(const TileGrid& grid, const Tileset& tileset, Point pictureSize, Cell cell, TileFlags flags)
{
    const TileStance stance =
        stanceOf(grid, tileset.fit, {tileset.offsetX, tileset.offsetY}, pictureSize, flags);
    const glm::dmat2 axes = TileTurn{stance.scale, stance.rotation}.axes();
    const Box box = grid.boxOf(cell);
    return {axes, Point(box.min.x, box.max.y) + stance.center - axes * (pictureSize / 2.0)};
}

} // namespace diorama
