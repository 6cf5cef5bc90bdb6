#include "core/level/tile_views.h"

#include "core/level/effects.h"
#include "core/level/tile_stream.h"

namespace diorama {
namespace {

/// The camera's filters are measured on the screen, whose units are at most this many pixels.
constexpr double kMostPixelsPerUnit = 4;

} // namespace

void forEachTileView(const Level& level, const TileView& view,
                     const std::function<void(int layer, const TileView&)>& show)
{
    const auto* effects = level.parts.find<Effects>();
    std::optional<EffectReaches> reaches;
    for (int layer = 0; layer < std::ssize(level.layers); ++layer) {
        if (!effects || !level.layers[layer].parts.find<LayerTiles>()) {
            show(layer, view);
            continue;
        }
        if (!reaches)
            reaches.emplace(*effects);
        const bool read = std::ranges::count(effects->inputs, layer, &FilterInput::layer) > 0;
        TileView own = view;
        own.evenIfHidden = true;
        for (const DrawnTexture& texture : effects->textures) {
            const Camera camera = cameraOf(texture, view.window.camera);
            own.window = {camera.stageBox().grown(reaches->layers[layer]), camera.position};
            if (read || (layer >= texture.firstLayer && layer <= texture.lastLayer))
                show(layer, own);
        }
        own.evenIfHidden = read;
        own.window = view.window;
        own.window.box = own.window.box.grown(
            reaches->layers[layer] + reaches->camera * std::max(1.0, kMostPixelsPerUnit / view.zoom));
        show(layer, own);
    }
}

} // namespace diorama
