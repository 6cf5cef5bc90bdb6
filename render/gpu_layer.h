#pragma once

#include "core/level/visible_list.h"
#include "render/sprite_painter.h"

namespace diorama {

/// Draws a layer whose records stay on the GPU, through a texture that lists the visible ones in order. A
/// block of records goes up when one of its sprites first comes near the view, and again only if it changes.
class GpuLayer {
public:
    explicit GpuLayer(gl::Device& device);

    /// `firstChanged` is what the list's last update returned. A draw call may bind `units` pages.
    void update(const Frame& frame, int layer, const VisibleList& list, std::size_t firstChanged, int units);
    /// Draws the list's positions from `first` up to `end`. The list must be as it was in `update`.
    void draw(const Frame& frame, SpritePainter& painter, int layer, std::size_t first, std::size_t end);
    std::size_t bytes() const { return records_.bytes() + order_.bytes(); }

private:
    /// Gives a place to each block of `slots` that has none, and queues it.
    void place(std::span<const Slot> slots);
    /// Forgets every place, to be rid of the blocks that the camera has left behind.
    void evict();
    std::size_t uploadQueued(const SpriteStore& store);
    std::size_t uploadOrder(std::span<const Slot> slots, std::size_t firstChanged);

    gl::FloatTexture records_;
    gl::FloatTexture order_;
    std::vector<std::uint32_t> placeOfBlock_;
    std::vector<std::uint32_t> blockAtPlace_;
    std::vector<std::uint32_t> queue_; ///< Blocks to send.
    ListedSprites listed_;
    PageRuns runs_;
    std::vector<PageRun> drawnRuns_;
    Revision storeRevision_ = 0;
    Revision listRevision_ = 0;
};

} // namespace diorama
