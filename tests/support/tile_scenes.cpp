#include "tests/support/tile_scenes.h"

#include "core/support/files.h"
#include "tests/support/art.h"

namespace diorama::test {

Scene tileScene(const Scratch& folder, TextureFilter filter)
{
    Scene scene;
    scene.view.width = 320;
    scene.view.height = 240;
    scene.textures["sheet"] = {.path = utf8(folder.write("sheet.png", encodePng(noisePicture(64, 64, 1)))),
                               .filter = filter,
                               .cellWidth = 16,
                               .cellHeight = 16};
    scene.textures["tree"] = {.path = utf8(folder.write("tree.png", encodePng(noisePicture(24, 40, 2)))),
                              .filter = filter};
    Tileset& ground = editTileset(scene, "ground");
    ground.texture = "sheet";
    ground.tiles[15].animation = {{0, 100}, {1, 300}};
    ground.tiles[3].fields.set("damage", FieldValue::of(7));
    editTileset(scene, "props").tiles[2].texture = "tree";
    scene.addLayer({.name = "map"});
    return scene;
}

TileLayer filledTiles(const TileGrid& grid, const CellBox& cells, bool varied)
{
    const Symbol ground = "ground";
    const Symbol props = "props";
    TileLayer layer{grid};
    std::vector<Tile> row(cells.size().x);
    std::uint32_t state = 1;
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        for (Tile& tile : row) {
            state = state * 1664525 + 1013904223;
            const std::uint32_t kind = varied ? state >> 16 & 15 : 15;
            const TileFlags flags = kind % 2 == 0 ? state >> 22 & 15 : 0;
            tile = kind == 1                ? Tile{}
                   : kind == 2 || kind == 3 ? Tile{props, 2, flags}
                                            : Tile{ground, state >> 28, flags};
        }
        layer.cells.setRow({cells.min.x, y}, row);
    }
    return layer;
}

ObjectKey addTiles(Scene& scene, TileLayer layer, const std::string& name)
{
    Object object = makeTileLayer(std::move(layer));
    object.details.edit().name = name;
    return scene.add({scene.layers().back().key}, object);
}

std::vector<std::pair<const char*, TileGrid>> sampleGrids()
{
    using enum Orientation;
    return {
        {"orthogonal", {.order = TileOrder::LeftUp, .cellWidth = 16, .cellHeight = 12}},
        {"isometric", {.orientation = Isometric, .cellWidth = 32, .cellHeight = 16}},
        {"staggered rows", {.orientation = Staggered, .cellWidth = 32, .cellHeight = 16}},
        {"staggered columns", {Staggered, StaggerAxis::X, StaggerIndex::Even, {}, 32, 16}},
        {"hexagonal rows", {Hexagonal, StaggerAxis::Y, StaggerIndex::Even, {}, 14, 12, 6}},
        {"hexagonal columns", {Hexagonal, StaggerAxis::X, StaggerIndex::Odd, {}, 20, 16, 10}},
        {"oblique", {.orientation = Oblique, .cellWidth = 16, .cellHeight = 16, .skewX = 6, .skewY = -2}}};
}

} // namespace diorama::test
