#include "render/scoped_layer.h"

#include "render/surface.h"

#include <utility>

namespace diorama {
namespace {

/// A budget never drops a sprite with a side of this many pixels on screen.
constexpr double kLargeOnScreen = 12;
/// The bounds of more sprites than this are taken from their layer's index.
constexpr std::size_t kMostMeasured = 2048;

} // namespace

std::size_t updateList(VisibleList& list, const Frame& frame, int layer, const Window& window)
{
    const DrawOptions& options = frame.options;
    const std::function<bool(Slot)> filter = [&options, layer](Slot slot) {
        return options.filter.shows(layer, slot);
    };
    const std::size_t firstChanged =
        list.update(frame.level.table, frame.level.layers[layer].sprites,
                    {window, options.cull, options.budget, kLargeOnScreen / frame.context.zoom(),
                     options.filter.shows ? &filter : nullptr, options.filter.revision});
    frame.stats.sampled = frame.stats.sampled || list.sampled();
    return firstChanged;
}

void ScopedLayer::update(const Frame& frame, int layerIndex, const Window& window, int units)
{
    index = layerIndex;
    resident.update(frame, index, list, updateList(list, frame, index, window), units);
    const auto& effects = frame.level.parts.get<Effects>();
    const std::array now{effects.identity.value(), list.revision(),
                         frame.level.layers[index].sprites.revision()};
    if (std::exchange(cutFor_, now) != now) {
        pieces = piecesOf(effects, frame.level, index, list.ordered());
        textureUses = textureUsesOf(effects, frame.level, index, list.ordered());
    }
}

Box ScopedLayer::boundsOf(const Level& level, const ScopePiece& piece, const Window& window) const
{
    const SpriteStore& store = level.layers[index].sprites;
    if (piece.end - piece.first > kMostMeasured)
        return intersection(store.tree().root().at(window.camera, window.time), window.box);
    Box bounds;
    for (const Slot slot : list.ordered().subspan(piece.first, piece.end - piece.first))
        bounds.add(intersection(store.reachOf(level.table, slot, window.camera, window.time), window.box));
    return bounds;
}

} // namespace diorama
