#pragma once

#include "core/import/phaser/phaser_assets.h"
#include "core/import/tiled/tiled_map.h"

namespace diorama {

/// Makes what the objects of one scene or prefab show.
class PhaserLooks {
public:
    PhaserLooks(PhaserAssets& assets, Scene& scene) : assets_(assets), scene_(scene) {}

    /// At (0, 0), and scaled only to flip it. A marker, and a row in the report, for what cannot be shown.
    Object lookOf(const PhaserObject& source, const Reporter& reporter);
    /// Tells of the layers of Tiled maps that no object shows.
    void reportUnusedLayers(const Reporter& reporter) const;

private:
    std::optional<Object> pictureOf(const PhaserObject& source, const Reporter& reporter);
    Object textOf(const PhaserObject& source, const Reporter& reporter);
    Object bitmapTextOf(const PhaserObject& source, const Reporter& reporter);
    std::optional<Object> tilesOf(const PhaserObject& source, const Reporter& reporter);
    std::optional<Object> tiledLayerOf(const SourceNode& map, const std::string& name,
                                       const Reporter& reporter);
    std::optional<Object> paintedLayerOf(const SourceNode& map, const std::string& name,
                                         const Reporter& reporter);

    PhaserAssets& assets_;
    Scene& scene_;
    std::map<std::string, std::unique_ptr<TiledMap>> tiledMaps_; ///< By id, as are the next two.
    std::map<std::string, std::set<std::string>> usedLayers_;
    std::map<std::string, GidRanges> paintedMaps_;
};

} // namespace diorama
