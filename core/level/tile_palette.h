#pragma once

#include "core/level/table.h"
#include "core/level/tile_stance.h"

#include <string>

namespace diorama {

/// A cell of a level: an index into the palette's tiles or a value of an integer grid, above four bits of
/// flags. Zero is an empty cell.
using TileCode = std::uint32_t;
inline constexpr int kTileFlagBits = 4;
/// Only while a scene is edited: a tile that does not exist.
inline constexpr TileCode kMissingTile = 1;

struct TileArt {
    Address picture = 0; ///< A frame or a clip track. None where the tileset has no such tile.
    std::uint8_t playsClip = 0;
    TileFit fit = TileFit::Natural;
    std::uint16_t tileset = 0;
    glm::vec2 size{0};
    glm::vec2 offset{0};

    /// The farthest that it can lie outside its cell's box, however it is turned.
    double overhang() const
    {
        return (fit == TileFit::Natural ? std::max(size.x, size.y) : 0) +
               std::max(std::abs(offset.x), std::abs(offset.y));
    }
    bool operator==(const TileArt&) const = default;
};

/// A part of a level: every tile of every tileset, ready to draw.
struct TilePalette {
    struct Set {
        std::string name;
        std::uint32_t first = 0; ///< Its tile zero, in `tiles`.
        std::uint32_t count = 0;
        bool operator==(const Set&) const = default;
    };

    std::vector<Set> sets;
    std::vector<TileArt> tiles{1}; ///< The first stands for none.
    Revision revision = 0;

    /// Zero if the set has no such tile.
    TileCode codeOf(const Set& set, std::uint32_t id, TileFlags flags) const
    {
        return id < set.count && tiles[set.first + id].picture != 0
                   ? (set.first + id) << kTileFlagBits | flags % kTileFlagCount
                   : 0;
    }
};

} // namespace diorama
