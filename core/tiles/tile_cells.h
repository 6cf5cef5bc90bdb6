#pragma once

#include "core/level/tile_grid.h"
#include "core/support/shared.h"
#include "core/support/symbol.h"

#include <array>
#include <map>
#include <span>

namespace diorama {

/// A tile's number in its tileset, or a value of an integer grid.
using TileId = std::uint32_t;
inline constexpr TileId kMaxTileId = (1U << 18) - 1;
/// The most chunks that a tile layer may hold, which is 8,192 x 8,192 cells.
inline constexpr std::size_t kMaxTileChunks = 65536;

/// What a cell holds. In an integer grid there is no tileset, and `id` is the value.
struct Tile {
    Symbol tileset;
    TileId id : 28 = 0;
    TileFlags flags : 4 = 0;

    static Tile ofValue(TileId value) { return {{}, value, 0}; }
    bool empty() const { return tileset.empty() && id == 0; }
    bool operator==(const Tile&) const = default;
};

using TileChunk = std::array<Tile, kChunkCells>;

/// An endless grid of tiles. Only chunks that hold some are kept, and a copy shares them, so that copying and
/// comparing cost what differs.
class TileCells {
public:
    bool empty() const { return rows_->empty(); }
    Tile at(Cell cell) const;
    /// A cell beyond `kCellLimit` is left alone.
    void set(Cell cell, Tile tile);
    /// Sets the cells from `first` rightwards, far more quickly than one by one.
    void setRow(Cell first, std::span<const Tile> tiles);

    /// Null where there are no tiles. The next edit invalidates the pointer.
    const TileChunk* findChunk(Cell chunk) const;
    /// All empty, and not allocated, where there are no tiles.
    Shared<TileChunk> chunk(Cell chunk) const;
    /// A chunk that is all empty is dropped.
    void setChunk(Cell chunk, Shared<TileChunk> tiles);
    std::size_t chunkCount() const;
    /// Row by row.
    std::vector<Cell> chunksChangedFrom(const TileCells& other) const;
    /// Roughly the memory that this holds and `other` does not.
    std::size_t bytesApartFrom(const TileCells& other) const;

    /// The least box that holds every tile. Costs the chunks along its edges.
    CellBox bounds() const;
    /// Costs the layer's size.
    std::size_t tileCount() const;

    /// Calls `visit(chunk, tiles)`, row by row.
    template <class Visit>
    void forEachChunk(Visit visit) const
    {
        for (const auto& [y, row] : *rows_) {
            for (const auto& [x, tiles] : *row)
                visit(Cell(x, y), *tiles);
        }
    }

    /// Calls `visit(cell, tile)` for each cell that is not empty, chunk by chunk.
    template <class Visit>
    void forEachTile(Visit visit) const
    {
        forEachChunk([&](Cell chunk, const TileChunk& tiles) {
            for (int index = 0; index < std::ssize(tiles); ++index) {
                if (!tiles[index].empty())
                    visit(cellInChunk(chunk, index), tiles[index]);
            }
        });
    }

    /// True if one is an unedited copy of the other.
    bool sameAs(const TileCells& other) const { return rows_.sameAs(other.rows_); }
    bool operator==(const TileCells&) const = default;

private:
    using Row = std::map<int, Shared<TileChunk>>;

    const Shared<TileChunk>* find(Cell chunk) const;

    Shared<std::map<int, Shared<Row>>> rows_;
};

} // namespace diorama
