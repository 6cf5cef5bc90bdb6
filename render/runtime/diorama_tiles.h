// The tile layers and integer grids of a Diorama level. As everywhere, a function that is given a stale
// handle changes nothing and returns false or nothing.
#ifndef DIORAMA_GAME_TILES_H
#define DIORAMA_GAME_TILES_H

#include "diorama_entities.h"

namespace diorama::game {

using TileLayer = Handle<struct TileLayerTag>; ///< Of tiles or of integers.
using Tileset = Handle<struct TilesetTag>;

struct Cell {
    int x = 0;
    int y = 0;
    friend bool operator==(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
    friend bool operator!=(Cell a, Cell b) { return !(a == b); }
};

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// False for an empty cell.
struct Tile {
    static constexpr unsigned kFlipX = 1;
    static constexpr unsigned kFlipY = 2;
    static constexpr unsigned kFlipDiagonal = 4; ///< On a hexagonal grid, turns by 60 degrees.
    static constexpr unsigned kTurn120 = 8;      ///< On a hexagonal grid only.

    Tileset tileset;
    int id = 0;
    unsigned flags = 0;

    explicit operator bool() const { return static_cast<bool>(tileset); }
    friend bool operator==(Tile a, Tile b)
    {
        return a.tileset == b.tileset && a.id == b.id && a.flags == b.flags;
    }
    friend bool operator!=(Tile a, Tile b) { return !(a == b); }
};

/// In draw order.
std::vector<TileLayer> tileLayers(const World& world);
TileLayer findTileLayer(const World& world, std::string_view name, std::size_t occurrence = 0);
/// For a field of the generated code, or an entity.
TileLayer tileLayerOf(const World& world, Group group);
Tileset findTileset(const World& world, std::string_view name);
/// Lasts until the next load.
std::string_view nameOf(const World& world, Tileset tileset);

/// Points are in the world, with the layer at rest.
std::optional<Cell> cellAt(const World& world, TileLayer layer, Vec2 point);
std::optional<Vec2> cellCenter(const World& world, TileLayer layer, Cell cell);
/// Holds every cell that is or has been filled.
CellRect cellBounds(const World& world, TileLayer layer);

Tile tileAt(const World& world, TileLayer layer, Cell cell);
/// `Tile{}` empties the cell. False if there is no such tile, or the layer holds integers.
bool setTile(World& world, TileLayer layer, Cell cell, Tile tile);
/// False where the designer gave it no fields.
Entity entityOf(const World& world, Tile tile);
Entity entityOf(const World& world, Tileset tileset);

/// Zero for an empty cell, and in a layer of tiles.
int valueAt(const World& world, TileLayer layer, Cell cell);
/// From 0 to 262,143.
bool setValue(World& world, TileLayer layer, Cell cell, int value);
/// Zero if no value has that name.
int findValue(const World& world, TileLayer layer, std::string_view name);

bool setTileLayerVisible(World& world, TileLayer layer, bool visible);
/// Puts the layer's origin at a point of the world. From then on no animation moves it.
bool placeTileLayer(World& world, TileLayer layer, Vec2 position, double rotation = 0);

} // namespace diorama::game

#endif
