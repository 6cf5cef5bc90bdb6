#pragma once

#include "core/scene/scatter.h"

namespace diorama {

/// All that the shape and the paint may cover.
Box areaBounds(const ScatterArea& area);
/// The same for the shape alone.
Box shapeBounds(const ScatterArea& area);
/// False only if the shape misses all of `box`.
bool shapeMayReach(const ScatterArea& area, const Box& box);
/// All that one tile of a mask has a say in.
Box maskTileReach(const ScatterArea& area, ScatterMask::TileKey tile);
/// Boxes that hold every point where the cover of the two differs.
std::vector<Box> areaDifferences(const ScatterArea& one, const ScatterArea& other);

/// Reads a mask between its cells. The mask must outlive it.
class MaskReader {
public:
    MaskReader(const ScatterMask& mask, double cellSize) : mask_(&mask), cellSize_(cellSize) {}
    bool empty() const { return mask_->empty(); }
    /// 0 to 1.
    double at(Point p);

private:
    int cell(int x, int y);

    const ScatterMask* mask_;
    double cellSize_;
    std::optional<ScatterMask::TileKey> heldKey_;
    Shared<ScatterMask::Tile> held_;
};

/// An area made quick to ask about the points of one region. The area must outlive it.
class AreaCover {
public:
    /// `margin` is for `touches`.
    AreaCover(const ScatterArea& area, const Box& region, double margin = 0);

    /// True only if `at` is 1 all over the region.
    bool full() const { return full_; }
    /// 0 to 1.
    double at(Point p);
    /// Whether any cover lies within the margin of `p`.
    bool touches(Point p);
    /// How far `p` is inside the shape, negative outside. Exact as far as the feather and the margin.
    double inset(Point p) const;

private:
    struct Edge {
        Point from;
        Point to;
    };

    double edgeDistance(Point p) const;
    bool insidePolygon(Point p) const;

    const ScatterArea* area_;
    double margin_;
    bool full_ = false;
    std::vector<Edge> nearEdges_;
    std::vector<Edge> columnEdges_; ///< Those that a vertical line through the region may cross.
    MaskReader painted_;
    MaskReader erased_;
};

} // namespace diorama
