#pragma once

#include "core/level/camera.h"
#include "core/level/sprite.h"
#include "core/level/tile_palette.h"

#include <map>

namespace diorama {

/// All that a level knows of a tile layer but its cells. The level file holds it as it lies here.
struct TileFacts {
    TileGrid grid;
    CellBox cells;   ///< Holds every tile.
    Point origin{0}; ///< With `axes`, from the layer's own pixels to the world, at rest.
    glm::dmat2 axes{1};
    Point scroll{1};
    Point offsetInGroup{0};
    double overhang = 0; ///< The most of any of its tiles, in its own pixels.
    double sway = 0;     ///< How far an animation can carry it, in the world. May be infinite.
    Address group = 0;   ///< Turns, scales and animates each tile.
    std::uint32_t order = 0;
    Color tint;
    float alpha = 1;
    float tintBlend = 1;
    TintMode tintMode = TintMode::Multiply;
    std::uint8_t swings = 0; ///< Its rotation or scale is animated.
    std::uint8_t integers = 0;
    std::uint8_t visible = 1;

    Point toWorld(Point own) const { return origin + axes * own; }
    /// Not finite if the layer is scaled to nothing.
    Point fromWorld(Point world) const;
    bool operator==(const TileFacts&) const = default;
};

using CodeChunk = std::array<TileCode, kChunkCells>;

struct ChunkKey {
    ChunkKey(Cell chunk) : y(chunk.y), x(chunk.x) {}
    Cell place() const { return {x, y}; }
    auto operator<=>(const ChunkKey&) const = default;

    int y;
    int x;
};

/// A tile as a sprite that has no place yet.
struct TileLook {
    SpriteState sprite;
    Point offset{0}; ///< Of the sprite's origin, from the bottom left of the cell's box.
    Point foot{0};   ///< Likewise.
};

/// A tile layer of a level. `TileStream` makes sprites of it.
struct TileMap : TileFacts {
    std::map<ChunkKey, CodeChunk> chunks;
    TileArt standIn; ///< In the editor, shows a missing tile or an integer.
    std::map<std::uint32_t, Color> valueColors;

    TileCode at(Cell cell) const;
    TileLook lookOf(TileCode code, const TilePalette& palette) const;
    /// The sprite of a cell in the grid enlarged by `coarseness`.
    SpriteState spriteAt(const TileLook& look, Cell cell, int coarseness = 1) const;
    /// In the world, around its cells.
    Box bounds() const;
};

/// What is about to be drawn.
struct TileView {
    Window window;
    double zoom = 1; ///< Pixels of the screen for one of the stage.
    /// A layer with more cells than `budget` in view, each under `leastSide` pixels, shows one enlarged tile
    /// for each square of 2, 4, 8 or more.
    std::size_t budget = std::size_t{1} << 16;
    double leastSide = 1;
    bool showsIntegers = false;
    bool evenIfHidden = false; ///< For a layer that a filter or a texture draws.

    /// Every tile, as it is.
    static TileView whole() { return {.window = {{Point(-kInfinity), Point(kInfinity)}}, .leastSide = 0}; }
};

/// With a margin for filters that reach beyond the view.
TileView tileViewOf(const Camera& camera, double pixelsPerUnit = 1);

} // namespace diorama
