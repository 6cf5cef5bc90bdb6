#pragma once

// resources/runtime/tile_stream.lua does the same.

#include "core/level/sprite_store.h"
#include "core/level/tile_map.h"

#include <functional>
#include <unordered_map>
#include <utility>

namespace diorama {

/// Where a tile layer's sprites go.
struct TileSite {
    Table& table;
    SpriteStore& store; ///< The caller settles it.
    const TilePalette& palette;
    /// In a layer sorted by y: how many of its other tile layers lie behind this one.
    std::optional<std::uint32_t> depth;
    /// The first of `SpriteStore::kBlockSize` free slots, or none.
    std::function<Slot()> takeBlock;
};

/// Keeps sprites for the parts of one tile layer that recent views have shown.
class TileStream {
public:
    void show(const TileMap& map, const TileSite& site, const TileView& view);
    /// The next `show` takes it in.
    void chunkChanged(Cell chunk);
    /// For when anything else has changed. Frees its sprites, and keeps their blocks for the next.
    void clear(SpriteStore& store);
    /// The blocks that it holds and does not use.
    std::vector<Slot> takeSpareBlocks() { return std::exchange(spare_, {}); }

    /// Whether the last view got enlarged tiles.
    bool coarse() const { return shift_ > 0; }
    std::vector<Slot> shownSlots() const;

private:
    /// A chunk of the grid enlarged by two to the power of a shift.
    using PatchKey = std::pair<int, ChunkKey>;

    struct Patch {
        std::vector<Slot> blocks;
        Slot count = 0;
        std::uint64_t lastSeen = 0;
        bool stale = true;

        Slot slot(Slot index) const
        {
            return blocks[index / SpriteStore::kBlockSize] + index % SpriteStore::kBlockSize;
        }
    };

    struct Stamp {
        TileLook look;
        Address style = 0;
    };

    void chooseBias(const TileGrid& grid, const CellBox& patches, SpriteStore& store);
    void switchShift(int shift, SpriteStore& store);
    void fill(const TileMap& map, const TileSite& site, Cell place, Patch& patch);
    void put(const TileMap& map, const TileSite& site, Slot slot, Cell cell, TileCode code);
    void shrink(Patch& patch, Slot count, SpriteStore& store);
    void evict(SpriteStore& store);

    std::map<PatchKey, Patch> patches_;
    std::unordered_map<TileCode, Stamp> stamps_;
    std::vector<Slot> spare_;
    std::optional<CellBox> shown_; ///< The patches of the last view, unless something has changed since.
    std::optional<std::uint32_t> depth_;
    Cell bias_{0x8000}; ///< Draw keys hold 16 bits of each rank. This keeps their wrapping out of the view.
    int shift_ = 0;
    std::uint64_t clock_ = 0;
};

struct StreamedTiles {
    TileMap map;
    TileStream stream;
};

/// A part of a level's layer: its tile layers, each under a number of its owner's choice.
struct LayerTiles {
    std::map<std::uint32_t, StreamedTiles> all;

    /// For `TileSite::depth`.
    std::uint32_t depthOf(const TileMap& map) const;
};

} // namespace diorama
