#pragma once

#include "core/import/import_art.h"
#include "core/import/import_scene.h"
#include "core/tiles/tile_cells.h"

namespace diorama {

struct LdtkTileset {
    SourceNode node;
    Symbol name;             ///< Of its texture and its tileset. Empty until it has been added.
    bool hasPicture = false; ///< As against none, or a placeholder.
    PixelRect picture;
    int side = 0; ///< Of a tile.
    Texture grid; ///< Without cells if the picture cannot be cut into tiles.

    /// The tile whose top left is at this pixel, unless it is no whole cell.
    std::optional<TileId> tileAt(glm::ivec2 pixel) const;
};

/// Where a field's values are read.
struct LdtkFieldPlace {
    Point firstCell{0}; ///< The centre of the layer's first cell, from the owner's position.
    double cellSize = 1;
    std::string scene; ///< The owner's.
};

/// What the levels of an LDtk project share, as Diorama's definitions.
class LdtkDefinitions {
public:
    LdtkDefinitions(ImportJob& job, const SourceNode& project);

    SceneSettings shared;
    ImportArt art;
    std::unordered_map<std::string, std::string> sceneOfEntity; ///< By its iid.

    SourceNode layer(int uid) const { return find(layers_, uid); }
    SourceNode entity(int uid) const { return find(entities_, uid); }
    /// With a placeholder if it has no picture. Null if there is none.
    const LdtkTileset* tilesetForTiles(int uid);
    /// Gives `sprite` the picture of a rectangle in a tileset, and returns the rectangle. It is empty, and a
    /// row in the report, if there is no such picture.
    PixelRect show(Object& sprite, const SourceNode& rectangle, const Reporter& reporter);
    void show(Object& sprite, Symbol texture, const PixelRect& rect);
    /// Paths in a level's own file start from the project's folder too.
    std::string pathOf(const SourceNode& node) const;
    Fields fieldsOf(const SourceNode& owner, Symbol type, const LdtkFieldPlace& place,
                    const Reporter& reporter);

    /// The entity type of levels, or empty if they have no fields.
    Symbol levelType() const { return levelType_; }

private:
    using ByUid = std::map<int, SourceNode>;
    static SourceNode find(const ByUid& nodes, int uid);

    void addEnum(const SourceNode& node);
    void addTileset(LdtkTileset& tileset);
    void addEntityType(const SourceNode& node);
    std::vector<FieldDefinition> fieldDefinitions(const SourceNode& list);
    FieldItem itemOf(const SourceNode& value, FieldType type, const LdtkFieldPlace& place,
                     const Reporter& reporter);

    Reporter reporter_;
    ByUid layers_;
    ByUid entities_;
    std::map<int, std::string> enumNames_;
    std::map<int, LdtkTileset> tilesets_;
    Symbol levelType_;
};

} // namespace diorama
