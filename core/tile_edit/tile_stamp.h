#pragma once

#include "core/tile_edit/cell_region.h"
#include "core/tiles/tile_layer.h"

namespace diorama {

/// The most cells that can be picked up, copied or moved at once.
inline constexpr std::size_t kMaxStampCells = std::size_t{2048} * 2048;

struct PlacedTile {
    Cell cell{0};
    Tile tile;
    bool operator==(const PlacedTile&) const = default;
};

/// Tiles that keep their shape wherever they are put. Cheap to copy.
class TileStamp {
public:
    TileStamp() = default;
    explicit TileStamp(Tile tile) : TileStamp({}, {{Cell(0), tile}}) {}
    /// Held by its middle cell. Empty tiles are left out unless all are empty, which makes an eraser.
    TileStamp(const TileGrid& grid, std::vector<PlacedTile> tiles);
    TileStamp(const TileLayer& layer, const CellRegion& region);

    bool empty() const { return steps_->empty(); }
    std::size_t size() const { return steps_->size(); }
    /// Each `cell` is a step of the lattice from the cell that it is held by.
    const std::vector<PlacedTile>& steps() const { return *steps_; }
    /// The cell that it was held by when it was made.
    Cell source() const { return source_; }

    /// The same columns and rows on another kind of grid.
    TileStamp fittedTo(const TileGrid& grid) const;
    /// Flipped or turned as a whole on the screen, each tile with it.
    TileStamp changedBy(TileFlags change) const;
    std::vector<PlacedTile> placedAt(Cell cell) const;

    bool operator==(const TileStamp&) const = default;

private:
    TileGrid grid_;
    Cell source_{0};
    Shared<std::vector<PlacedTile>> steps_;
};

/// Leaves the region's cells empty and puts their tiles down `step` spots away, changed by `change` about
/// their middle. Returns the region as it then lies.
CellRegion moveTiles(TileLayer& layer, const CellRegion& region, Cell step, TileFlags change = 0);

} // namespace diorama
