#pragma once

#include "core/level/tile_grid.h"

namespace diorama {

/// How large a tile is drawn.
enum class TileFit : std::uint8_t {
    Natural, ///< As its picture is, which may overflow the cell upwards and to the right.
    Stretch, ///< As the cell.
    Contain  ///< As large as fits the cell in its own proportions, centred.
};

/// How a tile's picture stands in its cell: scaled, then turned about its centre.
struct TileStance {
    Point center; ///< From the bottom left of the cell's box.
    Point scale;
    double rotation;
};

inline TileStance stanceOf(const TileGrid& grid, TileFit fit, Point offset, Point pictureSize,
                           TileFlags flags)
{
    const Point room = fit == TileFit::Natural ? pictureSize : grid.cellSize();
    Point scale = room / pictureSize;
    if (fit == TileFit::Contain)
        scale = Point(std::min(scale.x, scale.y));
    const bool onItsSide = (flags & kFlipDiagonal) != 0 && grid.orientation != Orientation::Hexagonal;
    const Point half = onItsSide ? Point(room.y, -room.x) / 2.0 : Point(room.x, -room.y) / 2.0;
    const TileTurn turn = grid.turnOf(flags);
    return {offset * scale + half, scale * turn.flip, turn.rotation};
}

} // namespace diorama
