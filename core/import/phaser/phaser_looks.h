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
    using Pictures = std::map<std::string, std::string>; ///< Files by tileset.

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
    /// The editor adds a map anew for each layer that is dropped in, so they are told apart by content.
    std::map<std::pair<std::filesystem::path, Pictures>, std::unique_ptr<TiledMap>> tiledMaps_;
    std::set<std::pair<std::filesystem::path, std::string>> usedLayers_;
    std::map<std::string, GidRanges> paintedMaps_; ///< By id.
};

} // namespace diorama
