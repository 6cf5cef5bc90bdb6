#pragma once

#include "core/import/import_art.h"
#include "core/import/tiled/tiled_cells.h"
#include "core/import/tiled/tiled_objects.h"
#include "core/tiles/tileset.h"

namespace diorama {

/// What a tile object starts from.
struct TiledStamp {
    Object sprite; ///< Its picture and animation.
    Point size{0};
    Point offset{0};
    std::optional<Point> alignment; ///< 0 to 1 across the object. Unset depends on the map.
    bool keepsProportions = false;
    Fields fields;
};

/// Adds a map's tilesets, and their textures, to a scene.
class TiledTilesets {
public:
    TiledTilesets(ImportJob& job, ImportArt& art, SceneSettings& scene, TiledClasses& classes,
                  TiledObjectReader& objects)
        : job_(job), art_(art), scene_(scene), classes_(classes), objects_(objects)
    {
    }

    /// The picture to use for the tileset of this name, whatever its file says.
    std::map<std::string, std::string> pictureOverrides;

    /// `entry` is a tileset in a map or a template: the tileset itself, or the name of its file.
    void add(const SourceNode& entry, GidRanges& ranges);
    const TiledStamp& stampOf(Tile tile);
    /// Of any tile in a tileset that has been added.
    int longestSideOf(Symbol tileset) const { return extras_.at(tileset.str()).longestSide; }
    /// The picture of a tileset, a tile or an image layer, with a placeholder where it is missing. Null if
    /// there is none.
    const ArtFacts* readPicture(const SourceNode& owner, Texture& texture, const Reporter& reporter);

private:
    /// What the scene's tileset does not keep.
    struct Extra {
        std::vector<bool> known;
        std::map<TileId, PicturePart> parts; ///< Of a collection.
        Point tileSize{0};
        int longestSide = 0;
        std::optional<Point> alignment;
        bool keepsProportions = false;
    };

    Symbol read(const SourceNode& node);
    void readGrid(const SourceNode& node, const std::string& name, Tileset& tileset, Extra& extra,
                  const Reporter& reporter);
    void readCollected(const SourceNode& node, TileId id, Tileset& tileset, Extra& extra,
                       const Reporter& reporter);
    void readTile(const SourceNode& node, const SourceNode& set, TileId id, TileInfo& info,
                  const Extra& extra, const Reporter& reporter);
    void animate(Object& sprite, const std::string& name, const Tileset& tileset, TileId id);

    ImportJob& job_;
    ImportArt& art_;
    SceneSettings& scene_;
    TiledClasses& classes_;
    TiledObjectReader& objects_;
    std::map<std::string, Symbol> byFile_;
    std::map<std::string, Extra> extras_;
    std::map<std::string, Symbol> collected_; ///< Textures by path.
    std::unordered_map<std::uint64_t, TiledStamp> stamps_;
};

} // namespace diorama
