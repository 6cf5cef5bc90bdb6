#include "core/export/tile_export.h"
#include "core/tiles/scene_bounds.h"
#include "render/runtime/diorama_tiles.h"
#include "tests/export/runtime_stage.h"
#include "tests/support/app/exported_game.h"
#include "tests/support/art.h"
#include "tests/support/forged_level.h"
#include "tests/support/pictures.h"
#include "tests/support/tile_scenes.h"

#include <QTest>

using namespace diorama;
using test::addTiles;
using test::differingPixels;
using test::filledTiles;
using test::kSquares;
using test::RuntimeStage;

namespace {

/// A floor, a sprite, a small layer that swings, another for the game to move, and an integer grid.
Scene gameScene(const test::Scratch& art, const TileGrid& grid, int reach, LayerSort sort = LayerSort::Order)
{
    Scene scene = test::tileScene(art);
    scene.editLayer(scene.layers()[0].key).sort = sort;
    scene.view.pixelArt = sort == LayerSort::Y;
    Object& floor =
        scene.edit(addTiles(scene, filledTiles(grid, {Cell(-reach), Cell(reach)}, true), "floor"));
    floor.x = 5.3;
    floor.scrollFactorX = 0.7;
    floor.tint = {255, 220, 200};
    scene.add({scene.layers()[0].key}, {.x = 100, .y = 100, .texture = "tree"});

    scene.addLayer({});
    Object& mill = scene.edit(addTiles(scene, filledTiles(kSquares, {{0, 0}, {3, 1}})));
    mill.y = 150;
    mill.alpha = 0.8F;
    mill.animations.edit().tracks = {{Channel::Rotation, 0, {.amplitude = 1}}};
    scene.edit(addTiles(scene, filledTiles(kSquares, {{0, 0}, {2, 0}}), "raft")).scaleX = 2;
    TileLayer solid{kSquares, CellContent::Integers, {{9, "wall"}}};
    solid.cells.set({-2, 5}, Tile::ofValue(9));
    addTiles(scene, solid, "solid");
    return scene;
}

Result<Picture> rendered(const Scene& scene, const test::Scratch& folder, const QStringList& options)
{
    folder.write("a.scene.json", sceneToText(scene).value());
    const QStringList arguments{"render", test::toQString(folder.path("a.scene.json")), "-o",
                                test::toQString(folder.path("a.png"))};
    return test::runToEnd(test::toQString(test::programPath()), arguments + options)
        .and_then([&](const QString&) { return readPicture(folder.path("a.png")); });
}

} // namespace

class TestTileRuntime : public QObject {
    Q_OBJECT

private slots:
    void tilesAreFlippedPlacedAndAnimated()
    {
        const test::Scratch art;
        Scene scene = test::tileScene(art);
        TileLayer layer{kSquares};
        for (TileFlags flags = 0; flags < 8; ++flags)
            layer.cells.set({flags * 2, 2}, {"props", 2, flags});
        layer.cells.set({0, 5}, {"ground", 15});
        layer.cellWidth = 20;
        addTiles(scene, layer);
        RuntimeStage stage(scene);

        const Picture picture = stage.shoot();
        const Picture tree = test::noisePicture(24, 40, 2);
        for (TileFlags flags = 0; flags < 8; ++flags) {
            const bool diagonal = (flags & kFlipDiagonal) != 0;
            const Cell size = diagonal ? Cell(40, 24) : Cell(24, 40);
            for (int at = 0; at < size.x * size.y; ++at) {
                const Cell shown(at % size.x, at / size.x);
                const Cell flipped((flags & kFlipX) != 0 ? size.x - 1 - shown.x : shown.x,
                                   (flags & kFlipY) != 0 ? size.y - 1 - shown.y : shown.y);
                QVERIFY(picture.color(int(flags) * 40 + shown.x, 48 - size.y + shown.y) ==
                        (diagonal ? tree.color(flipped.y, flipped.x) : tree.color(flipped.x, flipped.y)));
            }
        }
        for (const auto& [time, tile] : {std::pair(99, 0), {101, 1}, {399, 1}, {401, 0}}) {
            stage.world.setTime(time);
            QVERIFY(cropped(stage.shoot(), {0, 80, 16, 16}) ==
                    cropped(test::noisePicture(64, 64, 1), {tile * 16, 0, 16, 16}));
        }
    }

    void thereAreNoSeams()
    {
        const Color green{0, 200, 0};
        for (const TextureFilter filter : {TextureFilter::Linear, TextureFilter::Nearest}) {
            const test::Scratch art;
            Scene scene = test::tileScene(art, filter);
            Picture sheet = test::solidPicture(64, 64, {255, 0, 255});
            paste(sheet, test::solidPicture(16, 16, green), 16, 16);
            art.write("sheet.png", encodePng(sheet));
            TileLayer layer = filledTiles(kSquares, {Cell(-300), Cell(600)});
            changeTiles(layer.cells, [](Tile tile) { return Tile{tile.tileset, 5, tile.id % 8U}; });
            addTiles(scene, layer);
            RuntimeStage stage(scene);
            for (const double zoom : {1.37, 1.0, 7.3, 0.61, 0.23, 0.04}) {
                for (const double x : {0.5, 1900.37}) {
                    stage.world.setCamera({x, x, zoom, zoom == 0.61 ? 0.3 : 0});
                    QCOMPARE(differingPixels(stage.shoot(), test::solidPicture(320, 240, green), 1), 0);
                }
            }
        }
    }

    void pixelArtOpensNoSeams()
    {
        const Color green{0, 200, 0};
        for (const auto& [scale, scroll] : {std::pair(1.1F, 1.0), {1.0F, 0.7}}) {
            const test::Scratch art;
            Scene scene = test::tileScene(art);
            scene.view.pixelArt = true;
            art.write("sheet.png", encodePng(test::solidPicture(64, 64, green)));
            Object& object = scene.edit(addTiles(scene, filledTiles(kSquares, {Cell(0), Cell(127)})));
            object.scaleX = scale;
            object.scrollFactorX = scroll;
            RuntimeStage stage(scene);
            stage.world.setCamera({1820, 100, 8});
            QCOMPARE(differingPixels(stage.shoot(), test::solidPicture(320, 240, green), 1), 0);
        }
    }

    void gamesChangeTilesAlike_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(test::sampleGrids()); ++row)
            QTest::newRow(test::sampleGrids()[row].first) << row;
    }

    void gamesChangeTilesAlike()
    {
        QFETCH(int, row);
        const test::Scratch art;
        const bool large = row == 1;
        RuntimeStage stage(gameScene(art, test::sampleGrids()[row].second, large ? 140 : 50,
                                     row % 3 == 2 ? LayerSort::Y : LayerSort::Order));
        game::World& world = stage.world;
        const game::TileLayer floor = findTileLayer(world, "floor");
        const game::TileLayer solid = findTileLayer(world, "solid");
        const game::Tileset ground = findTileset(world, "ground");
        const game::Tileset props = findTileset(world, "props");
        QVERIFY(floor == tileLayerOf(world, world.findGroup("floor")) && floor == tileLayers(world)[0]);
        QCOMPARE(entityOf(world, game::Tile{ground, 3}).get<int>("damage"), 7);
        QVERIFY(!entityOf(world, game::Tile{ground, 4}));
        QVERIFY(valueAt(world, solid, {-2, 5}) == 9 && findValue(world, solid, "wall") == 9);
        QVERIFY(setValue(world, solid, {700, 1}, 4) && valueAt(world, solid, {700, 1}) == 4);
        QCOMPARE(cellBounds(world, solid).width, 703);
        QVERIFY(!setValue(world, floor, {}, 1) && !setTile(world, solid, {}, {ground, 1}));
        QVERIFY(!setTile(world, floor, {}, {props, 1}) &&
                !setTile(world, floor, {kCellLimit, 0}, {ground, 1}));

        const Picture before = stage.shoot();
        std::vector<game::Sprite> found;
        world.spritesIn({0, 0, 300, 200}, found);
        QCOMPARE(found.size(), 1U);
        for (int x = 0; x <= 300; x += 7) {
            const game::Cell cell = *cellAt(world, floor, {1.0 * x, x / 2.0 + 0.3});
            const game::Tile tile = x % 2 == 0 ? game::Tile{props, 2, x % 16U} : game::Tile{};
            QVERIFY(setTile(world, floor, cell, tile) && tileAt(world, floor, cell) == tile);
            QVERIFY(cellAt(world, floor, *cellCenter(world, floor, cell)) == cell);
        }
        QCOMPARE_GT(differingPixels(before, stage.shoot()), 2000);
        QVERIFY(placeTileLayer(world, findTileLayer(world, "raft"), {200, 60}, 0.5));

        // At a zoom of one half each pixel would lie between texels, and could take either.
        const std::vector<game::Camera> views{{0, 0, 1}, {700, -300, large ? 0.03 : 0.6137}, {-40, 20, 2}};
        QStringList arguments{test::toQString(stage.folder.path()), "tile_tests"};
        for (const game::Camera& view : views)
            arguments << QString("%1,%2,%3").arg(view.x).arg(view.y).arg(view.zoom);
        copy(test::sourcePath("tests/export/lua"), stage.folder.path(),
             std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
        const Result<QString> run = test::runToEnd("love", arguments);
        QVERIFY2(run, run ? "" : run.error().str().c_str());
        world.setTime(250);
        for (int index = 0; const game::Camera& view : views) {
            world.setCamera(view);
            const Picture lua = readPicture(stage.folder.path(std::to_string(++index) + ".png")).value();
            QCOMPARE_LE(differingPixels(lua, stage.shoot()), test::kMatchingPixels);
        }
    }

    void renderDrawsWhatGamesDo()
    {
        const test::Scratch art;
        const Scene scene = gameScene(art, test::sampleGrids()[4].second, 40);
        RuntimeStage stage(scene);
        stage.world.setTime(250);
        stage.world.setCamera({-30, 44, 0.8});
        QCOMPARE(differingPixels(
                     rendered(scene, art, {"--time", "250", "--camera", "-30,44", "--zoom", "0.8"}).value(),
                     stage.shoot()),
                 0);
    }

    void fitDrawsTheWholeExtent()
    {
        const test::Scratch art;
        Scene scene = test::tileScene(art);
        TileLayer layer{kSquares};
        for (TileId id = 0; id < 12; ++id)
            layer.cells.set(Cell(id % 4, id / 4) - 900, {"ground", id});
        const ObjectKey key = addTiles(scene, layer);
        const Picture sheet = test::noisePicture(64, 64, 1);
        QVERIFY(rendered(scene, art, {"--fit"}).value() == cropped(sheet, {0, 0, 64, 48}));
        QCOMPARE(test::drawnBounds(rendered(scene, art, {"--fit", "--size", "200x96"}).value()).width, 128);

        scene.edit(key).scrollFactorX = 0.5;
        scene.parts.edit<SceneBounds>() = {-14400 + 50 + 16, -14400, 33, 17, 100, 0};
        QVERIFY(rendered(scene, art, {"--fit"}).value() == cropped(sheet, {16, 0, 33, 17}));
        scene.parts.edit<SceneBounds>().width = 20000;
        QVERIFY(rendered(scene, art, {"--fit"}).error().str().find("20000 x 17 pixels") != std::string::npos);
    }

    void phaserTakesTilesUpToItsLimit()
    {
        const test::Scratch folder;
        ArtLibrary art;
        const ExportTarget target{ExportLanguage::Phaser, utf8(folder.path("out"))};
        const ExportReport report = exportScene(gameScene(folder, kSquares, 20), "a", target, art).value();
        QVERIFY(std::ranges::any_of(report.notes,
                                    [](const Error& note) { return note.path == "/layers/1/sprites/2"; }));
        Scene scene = test::tileScene(folder);
        addTiles(scene, filledTiles(kSquares, {{0, 0}, {1000, 999}}));
        QCOMPARE(exportScene(scene, "a", target, art).error().path, "/layers/0/sprites/0");
    }

    void forgedTilesAreRefusedOrHarmless()
    {
        const test::Scratch art;
        Scene scene = test::tileScene(art);
        addTiles(scene, filledTiles(kSquares, {{0, 0}, {3, 3}}, true), "floor");
        RuntimeStage stage(scene);
        const std::string bytes = stage.folder.read("levels/yard.level");
        const std::size_t section = bytes.rfind("groundprops");
        int refused = 0;
        for (std::size_t at = section; at < section + 1000; at += 4) {
            if (!stage.world.load(
                    utf8(stage.folder.write("levels/forged.level", test::forgedLevel(bytes, at))))) {
                ++refused;
                continue;
            }
            std::vector<game::Quad> quads;
            stage.world.visibleQuads(quads);
            QCOMPARE_LE(quads.size(), kChunkCells);
            entityOf(stage.world, tileAt(stage.world, tileLayers(stage.world).front(), {}));
        }
        QCOMPARE_GT(refused, 50);
    }
};

QTEST_GUILESS_MAIN(TestTileRuntime)
#include "test_tile_runtime.moc"
