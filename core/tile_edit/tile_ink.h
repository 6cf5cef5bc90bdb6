#pragma once

#include "core/tile_edit/tile_stamp.h"
#include "core/tiles/tileset.h"

#include <memory>

namespace diorama {

/// The cells that an ink may write.
struct TileCanvas {
    TileLayer& layer;
    const CellRegion* mask = nullptr; ///< Null or empty allows every cell.
    CellRegion* written = nullptr;    ///< Gains each cell that is written, if it is not null.

    bool allows(Cell cell) const { return !mask || mask->empty() || mask->contains(cell); }
    void set(Cell cell, Tile tile) const;
    /// Gives each allowed cell of the region what `tileAt` returns. Nothing leaves the cell alone.
    void set(const CellRegion& region, const std::function<std::optional<Tile>(Cell)>& tileAt) const;
};

/// Tiles to choose among by chance. The choice follows from the seed and the cell, so a preview tells the
/// truth.
class WeightedTiles {
public:
    void add(Tile tile, double weight);
    bool empty() const { return tiles_.empty(); }
    /// One of weight zero is chosen only if all are.
    Tile pick(std::uint64_t seed, Cell cell) const;

private:
    std::vector<Tile> tiles_;
    std::vector<double> totals_;
};

/// What a tool lays down, whatever its shape. One serves for one stroke.
class TileInk {
public:
    virtual ~TileInk() = default;

    /// One move of a brush, between two points in the layer's pixels.
    virtual void trace(const TileCanvas& canvas, Point from, Point to, int size);
    /// A pattern starts at `origin`.
    virtual void cover(const TileCanvas& canvas, const CellRegion& region, Cell origin) = 0;
};

/// Along a stroke, a stamp of several tiles is put down whole wherever it does not overlap itself. Over a
/// region it repeats.
std::unique_ptr<TileInk> stampInk(const TileStamp& stamp, const TileGrid& grid);
/// One of the stamp's tiles for each cell, weighted by their probabilities and by how often it holds them.
std::unique_ptr<TileInk> randomInk(const TileStamp& stamp, const SceneSettings& scene, std::uint64_t seed);
std::unique_ptr<TileInk> eraserInk();

} // namespace diorama
