#pragma once

#include "core/level/scope_pieces.h"
#include "render/gpu_layer.h"

namespace diorama {

/// A layer as one view sees it, ready to be drawn piece by piece.
class ScopedLayer {
public:
    explicit ScopedLayer(gl::Device& device) : resident(device) {}

    /// Lists and uploads what lies in `window`. A draw call may bind `units` pages.
    void update(const Frame& frame, int layerIndex, const Window& window, int units);
    /// On the stage, around those sprites of a piece that may show in `window`, and within it.
    Box boundsOf(const Level& level, const ScopePiece& piece, const Window& window) const;

    int index = 0;
    VisibleList list;
    GpuLayer resident;
    std::vector<ScopePiece> pieces;
    std::vector<TextureUse> textureUses;
    std::uint64_t lastDraw = 0;

private:
    std::array<std::uint64_t, 3> cutFor_{}; ///< The effects, and the list's and the store's revisions.
};

/// Brings a layer's list up to date for a window and the frame's options. Returns what the update does.
std::size_t updateList(VisibleList& list, const Frame& frame, int layer, const Window& window);

} // namespace diorama
