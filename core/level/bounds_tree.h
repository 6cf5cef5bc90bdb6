#pragma once

#include "core/level/camera.h"
#include "core/level/footprint.h"

#include <vector>

namespace diorama {

/// Along one axis, where some sprites can be on the stage: within `low` to `high` when the camera is at
/// `anchor` at time zero, and moving from there at rates within the two ranges. One form serves every scroll
/// factor, zero and negative ones included.
struct Extent {
    double anchor = 0;
    double low = kInfinity;
    double high = -kInfinity;
    float leastScroll = 0;
    float mostScroll = 0;
    float leastVelocity = 0;
    float mostVelocity = 0;

    bool empty() const { return low > high; }
    /// The least and greatest place on the stage.
    std::pair<double, double> at(double camera, double time) const
    {
        const double moved = anchor - camera;
        return {low + std::min(moved * leastScroll, moved * mostScroll) +
                    std::min(time * leastVelocity, time * mostVelocity),
                high + std::max(moved * leastScroll, moved * mostScroll) +
                    std::max(time * leastVelocity, time * mostVelocity)};
    }
    void add(const Extent& other);
};

/// Covers one block of slots, or `BoundsTree::kFanOut` nodes of the row below.
struct BoundsNode {
    Extent x;
    Extent y;
    std::uint32_t shown = 0; ///< How many sprites it covers.
    float largest = 0;       ///< The longest side of any one's reach.

    Box at(Point camera, double time) const;
    void add(const BoundsNode& other);
};

/// Bounds over blocks of neighbouring slots. It is as tight as the slots are arranged by place, and it needs
/// no balancing: a changed block refits itself and its few ancestors.
class BoundsTree {
public:
    static constexpr std::size_t kFanOut = 16;

    /// When something under a node last changed.
    struct Stamps {
        Revision any = 0;
        Revision order = 0; ///< A sprite was hidden, removed, or given another draw key.
    };

    std::size_t blockCount() const { return rows_[0].size(); }
    void growTo(std::size_t blocks);
    /// Row 0 has a node for each block, and the last row has one at most.
    const std::vector<std::vector<BoundsNode>>& rows() const { return rows_; }
    BoundsNode root() const { return rows_.back().empty() ? BoundsNode{} : rows_.back()[0]; }

    /// Takes effect on the rows above at `refit`.
    void setBlock(std::size_t block, const BoundsNode& node, Revision revision, bool reordered);
    void refit();

    /// Calls `visit(block, node, whollyInside)` in ascending order for blocks that may show in `window`.
    template <class Visit>
    void forEachBlockIn(const Window& window, Visit visit) const
    {
        descend([&](std::size_t row, std::size_t index) {
            const BoundsNode& node = rows_[row][index];
            const Box box = node.at(window.camera, window.time);
            if (node.shown == 0 || !box.overlaps(window.box))
                return false;
            if (row == 0)
                visit(index, node, window.box.contains(box));
            return true;
        });
    }

    /// Calls `visit(block, reordered)` in ascending order for blocks that changed after `since`.
    template <class Visit>
    void forEachBlockChanged(Revision since, Visit visit) const
    {
        descend([&](std::size_t row, std::size_t index) {
            const Stamps& stamps = stamps_[row][index];
            if (row == 0 && stamps.any > since)
                visit(index, stamps.order > since);
            return stamps.any > since;
        });
    }

private:
    template <class Enter>
    void descend(const Enter& enter) const
    {
        descend(enter, rows_.size() - 1, 0);
    }

    template <class Enter>
    void descend(const Enter& enter, std::size_t row, std::size_t first) const
    {
        for (std::size_t index = first; index < std::min(first + kFanOut, rows_[row].size()); ++index) {
            if (enter(row, index) && row > 0)
                descend(enter, row - 1, index * kFanOut);
        }
    }

    std::vector<std::vector<BoundsNode>> rows_{1};
    std::vector<std::vector<Stamps>> stamps_{1};
    std::vector<std::uint32_t> stale_;
};

} // namespace diorama
