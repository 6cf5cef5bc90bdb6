#pragma once

#include "app/tiles/tile_painting.h"
#include "app/viewport/plane_view.h"
#include "app/viewport/tool.h"

namespace diorama {

/// The pointer, as the target's grid sees it.
struct TilePointer : Pointer {
    PlaneView view;
    Point point{0}; ///< In the layer's pixels.
    Cell cell{0};
};

PlaneView viewOfTarget(const TilePainting& painting, OpenScene& open);
TilePointer tilePointer(const TilePainting& painting, OpenScene& open, const Pointer& pointer);

/// A gesture of the tile tool. Destroying it before `release` cancels it.
class TileDrag {
public:
    virtual ~TileDrag() = default;

    virtual void drag(const TilePointer& pointer) = 0;
    virtual void release() = 0;
    virtual void paint(QPainter&, const PlaneView&) {}
    /// True if `paint` shows the selection somewhere else.
    virtual bool drawsSelection() const { return false; }
};

// Each of these is null if it cannot start, and has then said why in the status bar.

/// Paints or erases in the shape of `mode`. A brush's line starts at `lineStart` if there is one.
std::unique_ptr<TileDrag> startPainting(TilePainting& painting, const TilePointer& pointer, TileMode mode,
                                        bool erasing, std::optional<Point> lineStart = {});
/// Takes up the tile or the terrain that is clicked, or a box of tiles as a stamp.
std::unique_ptr<TileDrag> startPicking(TilePainting& painting, const TilePointer& pointer);
/// Selects as the mode says, or moves what is selected.
std::unique_ptr<TileDrag> startSelecting(TilePainting& painting, const TilePointer& pointer);

/// What a fill would cover. A quick answer stops at the edge of the view, and is empty if much is in view.
CellRegion fillRegion(const TilePainting& painting, const TilePointer& pointer, bool quick);
/// False, with a word in the status bar, if there are more than `most`.
bool checkCellCount(const TilePainting& painting, double count, std::size_t most);
/// Puts the cells in the target. False, with a word in the status bar, if they pass a layer's limit.
bool applyCells(const TilePainting& painting, Transaction& transaction, const TileCells& cells);

} // namespace diorama
