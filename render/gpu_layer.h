#pragma once

#include "core/level/visible_list.h"
#include "render/sprite_painter.h"

namespace diorama {

/// Draws a layer whose records stay on the GPU, through a texture that lists the visible slots in order.
class GpuLayer {
public:
    explicit GpuLayer(gl::Device& device);

    /// `firstChanged` is what the list's last update returned.
    void draw(const Frame& frame, SpritePainter& painter, int layer, const VisibleList& list,
              std::size_t firstChanged);
    std::size_t bytes() const { return records_.bytes() + order_.bytes(); }

private:
    std::size_t uploadRecords(const SpriteStore& store);
    std::size_t uploadOrder(std::span<const Slot> slots, std::size_t firstChanged);

    gl::FloatTexture records_;
    gl::FloatTexture order_;
    std::vector<PageRun> runs_;
    Revision storeRevision_ = 0;
    Revision listRevision_ = 0;
};

} // namespace diorama
