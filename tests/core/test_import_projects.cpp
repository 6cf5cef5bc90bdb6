#include "core/art/picture_file.h"
#include "core/objects/nine_slice.h"
#include "core/objects/repeat.h"
#include "core/objects/shape.h"
#include "core/objects/text_block.h"
#include "core/physics/body.h"
#include "core/prefab/prefab.h"
#include "core/support/files.h"
#include "core/tiles/tile_layer.h"
#include "core/tiles/tileset.h"
#include "tests/support/imports.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace diorama;
using namespace diorama::test;
namespace fs = std::filesystem;

namespace {

const Object& named(const Scene& scene, std::string_view name)
{
    return scene.object(keyNamed(scene, name));
}

Fields fieldsOf(const Scene& scene, const Object& object)
{
    return {{}, resolvedFields(object.details->parts.get<Fields>(), scene.parts.get<EntityTypes>())};
}

const Object& lookOf(const Scene& scene, ObjectKey instance)
{
    return scene.object(scene.withDescendants({&instance, 1}).at(1));
}

/// The fixtures, in a folder where they may be changed.
struct Copy : Scratch {
    Copy() { fs::copy(dataPath("import"), path(), fs::copy_options::recursive); }

    fs::path replace(const std::string& file, const QByteArray& from, const QByteArray& to) const
    {
        return write(file, QByteArray::fromStdString(read(file)).replace(from, to).toStdString());
    }
};

} // namespace

class TestImportProjects : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Import ldtk_;
    Import phaser_;

private slots:
    void initTestCase()
    {
        ldtk_ = importAndReload(dataPath("import/ldtk/world.ldtk"), scratch_.path("ldtk"));
        phaser_ = importAndReload(dataPath("import/phaser/scenes/Level.scene"), scratch_.path("phaser"));
    }

    void ldtkLevelsKeepTheirPlaces()
    {
        QCOMPARE(ldtk_.scenes.size(), 2);
        const Scene& cave = ldtk_.scenes.front().scene;
        QCOMPARE(cave.parts.get<ProjectLink>().path, utf8(scratch_.path("ldtk/world.project.json")));
        QCOMPARE(cave.parts.get<WorldPlace>(), (WorldPlace{-64, 96, 64, 32, 1}));
        QCOMPARE(cave.view.background, (Color{0x10, 0x20, 0x30}));
        QCOMPARE(*cave.parts.get<Fields>().find("music"), FieldValue::of(std::string("drip")));
        const Object& background = cave.object(cave.layers().front().objects[0]);
        QCOMPARE(background.scaleX, 4);
        QCOMPARE(cave.textures.at("crate").frames.at(background.frame.str()), (PictureRegion{4, 2, 16, 8}));
    }

    void ldtkLinearLayoutsLineUp()
    {
        const Copy copy;
        const Result<Import> import =
            readImport(copy.replace("ldtk/world.ldtk", "Free", "LinearVertical"), copy.path("out"));
        QCOMPARE(import->scenes.at(1).scene.parts.get<WorldPlace>(), (WorldPlace{0, 32, 64, 32}));
    }

    void ldtkStacksKeepTheirOrder()
    {
        const Scene& cave = ldtk_.scenes.front().scene;
        const ObjectList& walls = cave.layers().at(2).objects;
        const auto at = [&](std::size_t row) -> const Object& { return cave.object(walls[row]); };
        QCOMPARE(walls.size(), 6);
        QCOMPARE(tileLayerOf(at(0)).cells.at({3, 0}), Tile::ofValue(2));
        QCOMPARE(tileLayerOf(at(0)).findValue(2)->name, "ice");
        QCOMPARE(tileLayerOf(at(1)).cells.at({0, 0}), (Tile{"Stone", 0, 0}));
        QCOMPARE(at(2).alpha, 0.5F);
        QCOMPARE(tileLayerOf(at(3)).cells.at({0, 0}), (Tile{"Stone", 1, kFlipX}));
        QCOMPARE(at(4).position(), Point(12, 10));
        QCOMPARE(tileLayerOf(at(5)).cells.at({1, 0}), (Tile{"Stone", 3, kFlipY}));
        QCOMPARE(*findTileset(cave, "Stone")->info(5).fields.find("data"),
                 FieldValue::of(std::string("cold")));
    }

    void ldtkParallaxShrinksAboutTheMiddle()
    {
        const Scene& cave = ldtk_.scenes.front().scene;
        const Object& far = named(cave, "Far");
        const double camera = 32 - cave.view.width / 2.0;
        QCOMPARE(cave.layers().at(1).scrollFactorX, 0.5);
        QCOMPARE(far.x + 32 * far.scaleX - camera * 0.5 + camera, 32);
    }

    void ldtkEntitiesKeepFieldsAndReferences()
    {
        const Scene& cave = ldtk_.scenes.front().scene;
        const Object& door = named(cave, "Door");
        QCOMPARE(door.position(), Point(24, 32));
        QCOMPARE(door.originY, 1);
        const Fields fields = fieldsOf(cave, door);
        QCOMPARE(*fields.find("key"), FieldValue::of(EnumValue{"Gold"}, "Key"));
        QCOMPARE(*fields.find("height"), FieldValue::of(32));
        QCOMPARE(std::get<Point>(fields.find("path")->items.at(0)) + door.position(), Point(56, 8));
        const ImportedScene& field = ldtk_.scenes.at(1);
        QCOMPARE(*fields.find("to"),
                 FieldValue::of(ObjectReference{named(field.scene, "Door").details->id, utf8(field.path)}));
        QCOMPARE(named(cave, "Coin").details->parts.get<Shape>().kind, ShapeKind::Ellipse);
        for (const char* row : {"Coin: its picture is one of LDtk's built-in icons",
                                "Walls: its auto-layer rules", "there is no entity \"gone\""})
            QVERIFY2(reportOf(ldtk_).contains(row), qPrintable(reportOf(ldtk_)));
    }

    void oneLdtkLevelCanStandAlone()
    {
        const Copy copy;
        QVERIFY(!readImport(copy.path("ldtk/world.ldtk"), copy.path("one.scene.json")));
        fs::remove(copy.path("ldtk/levels/Field.ldtkl"));
        const Import import = importAndReload(copy.path("ldtk/world.ldtk"), copy.path("one.scene.json"));
        QVERIFY(!import.project && findTileset(import.scenes.front().scene, "Stone"));
        QVERIFY(reportOf(import).contains("Field: the level's file cannot be found"));
    }

    void levelNamesStayInTheFolder()
    {
        const Copy copy;
        const Result<Import> import =
            readImport(copy.replace("ldtk/world.ldtk", "\"Cave\"", "\"../x\""), copy.path("out"));
        QCOMPARE(import->scenes.front().path, copy.path("out/_.._x.scene.json"));
    }

    void readsAsepriteFiles()
    {
        const std::string bytes = *readFile(dataPath("import/art/layers.aseprite"));
        const PictureFile file = *decodePictureFile(bytes);
        QCOMPARE(file.durations, (std::vector<double>{80, 120}));
        QCOMPARE(file.frames[0].color(0, 0), (Color{255, 0, 0}));
        QCOMPARE(file.frames[0].color(2, 0), (Color{255, 128, 128}));
        QCOMPARE(file.frames[0].color(3, 0), (Color{255, 255, 255, 128}));
        QCOMPARE(file.frames[0].color(3, 1).a, 0);
        QCOMPARE(file.frames[1].color(2, 0), (Color{255, 0, 0}));
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(!decodePictureFile(bytes.substr(0, size)));
    }

    void phaserObjectsKeepTheirLooks()
    {
        const Scene& scene = phaser_.scenes.front().scene;
        QCOMPARE(scene.view.width, 320);
        QCOMPARE(scene.layers().front().alpha, 0.5);
        QCOMPARE(named(scene, "wall").details->parts.get<Repeat>().offsetX, -5);
        QCOMPARE(named(scene, "panel").details->parts.get<NineSlice>().left, 4);
        QCOMPARE(named(scene, "title").details->parts.get<TextBlock>().color, (Color{255, 255, 0}));
        QCOMPARE(tileLayerOf(named(scene, "ground")).cells.at({1, 1}), (Tile{"tiles", 7, 0}));
        QCOMPARE(tileLayerOf(named(scene, "fence")).cells.tileCount(), 5);
        const Object& flame = named(scene, "flame");
        QCOMPARE(Point(flame.scaleX, flame.originX), Point(-1, 0.75));
        const FrameAnimation& burn =
            scene.textures.at("tiles").animations.at(flame.details->playback.name.str());
        QCOMPARE(burn.frames, (std::vector<Symbol>{"0", "1", "2", "1"}));
        QCOMPARE(burn.totalDuration(), 400);
        QCOMPARE(*fieldsOf(scene, flame).find("Flicker.rate"), FieldValue::of(4.0));
        QVERIFY(named(scene, "swap").details->playback.hold);
    }

    void phaserPrefabsStayPrefabs()
    {
        const Scene& scene = phaser_.scenes.front().scene;
        QCOMPARE(phaser_.prefabs.size(), 3);
        const Object& first = named(scene, "first");
        QCOMPARE(linkOf(first)->prefab->name(), "Crate");
        QCOMPARE(first.position(), Point(100, 80));
        QCOMPARE(first.rotation, 0); // It is locked, so the prefab's wins.
        QCOMPARE(lookOf(scene, keyNamed(scene, "first")).scaleY, -1);
        QCOMPARE(*fieldsOf(scene, first).find("health"), FieldValue::of(10.0));
        QCOMPARE(fieldsOf(scene, first).find("loot")->as<EnumValue>()->name, Symbol("gem"));

        const Scene& cart =
            std::ranges::find(phaser_.prefabs, scratch_.path("phaser/prefabs/Cart.prefab.json"),
                              &ImportedScene::path)
                ->scene;
        QCOMPARE(linkOf(named(cart, "load"))->prefab->nested.at(0)->name(), "Crate");
        QCOMPARE(lookOf(cart, keyNamed(cart, "load")).texture, Symbol("barrel"));
        QCOMPARE(*fieldsOf(cart, named(cart, "load")).find("health"), FieldValue::of(25.0));
        QCOMPARE(lookOf(scene, keyNamed(scene, "load")).texture, Symbol("crate"));
        QCOMPARE(*fieldsOf(scene, named(scene, "load")).find("health"), FieldValue::of(99.0));
        QCOMPARE(named(scene, "load").position(), Point(0, -4));
        QCOMPARE(scene.placement(keyNamed(scene, "flag")).parent, keyNamed(scene, "wagon"));
        QCOMPARE(std::get<ObjectReference>(scene.parts.get<Fields>().find("breakable")->items.at(0)).id,
                 first.details->id);
    }

    void phaserBodiesTurnYOver()
    {
        const Scene& scene = phaser_.scenes.front().scene;
        QCOMPARE(scene.parts.get<WorldSettings>().gravityY, 400);
        QCOMPARE(named(scene, "floor").position(), Point(160, 170));
        QCOMPARE(named(scene, "floor").details->parts.get<Body>().shapes.at(0).width, 320);
        const auto& body = named(scene, "first").details->parts.get<Body>();
        QCOMPARE(body.type, BodyType::Dynamic);
        QCOMPARE(body.shapes.at(0).points, (std::vector<Point>{{-12, 6}, {12, 6}, {0, -6}}));
        QCOMPARE(body.shapes.at(0).density, 3);
    }

    void phaserReportsTheRest()
    {
        QCOMPARE(named(phaser_.scenes.front().scene, "lost").position(), Point(5, 6));
        for (const char* row :
             {"lost: its prefab cannot be found", "ghost: no asset pack", "logic: a script node",
              "space: the type", "flame: these settings have no counterpart: hitArea.shape",
              "Things: the scene does not show"})
            QVERIFY2(reportOf(phaser_).contains(row), qPrintable(reportOf(phaser_)));
    }

    void whatWouldFailCheckIsReportedInstead()
    {
        const Copy copy;
        copy.replace("phaser/scenes/Level.scene", "\"gem\"", "\"gone\"");
        const fs::path level =
            copy.replace("phaser/scenes/Level.scene", "\"halfHeight\": 10", "\"halfHeight\": 0");
        const QString report = reportOf(importAndReload(level, copy.path("out")));
        QVERIFY2(report.contains("first: the property \"loot\" takes its default") &&
                     report.contains("slab: the shape is left out"),
                 qPrintable(report));
    }

    void anAssetPackGivesItsTextures()
    {
        const Import import = importAndReload(dataPath("import/phaser/assets/asset-pack.json"),
                                              scratch_.path("pack.scene.json"));
        QCOMPARE(import.scenes.front().scene.textures.size(), 3);
        QVERIFY(import.scenes.front().scene.textures.at("tiles").animations.contains("burn"));
        QVERIFY(reportOf(import).startsWith("yard: an asset of the type"));
        QVERIFY(reportOf(import).contains("swap: the animation is left out"));
    }

    void aPrefabThatHoldsItselfIsRefused()
    {
        const Copy copy;
        copy.replace("phaser/scenes/Cart.scene", "\"Barrel\"", "\"Cart\"");
        const Result<Import> import = readImport(copy.path("phaser/scenes/Level.scene"), copy.path("out"));
        QVERIFY(!import);
        QCOMPARE(import.error().path, "/displayList/0/list/1/prefabId");
    }

    void writesAllOrNothing()
    {
        const Copy copy;
        const Import import = *readImport(copy.path("phaser/scenes/Level.scene"), copy.path("new/out"));
        int steps = 0;
        QVERIFY(!writeImport(import, Overwrite::No, [&](double) { return ++steps < 3; }));
        QVERIFY(!fs::exists(copy.path("new")));

        const fs::path level = copy.write("new/out/Level.scene.json", "mine");
        QCOMPARE(*writeImport(import, Overwrite::No), std::vector{level});
        QCOMPARE(std::distance(fs::directory_iterator(copy.path("new/out")), {}), 1);
        QCOMPARE(copy.read("new/out/Level.scene.json"), "mine");
        QVERIFY(writeImport(import, Overwrite::Yes)->empty());

        // Another scene of the project may share the prefabs, unless they have been changed since.
        fs::remove(level);
        QVERIFY(writeImport(import, Overwrite::No)->empty());
        fs::remove(level);
        const fs::path crate = copy.write("new/out/prefabs/Crate.prefab.json", "mine");
        QCOMPARE(*writeImport(import, Overwrite::No), std::vector{crate});
    }

    void neverWritesOverASource()
    {
        const Copy copy;
        for (const char* file : {"tiled/yard.tmj", "tiled/stone.tsx", "art/tiles.png"}) {
            const std::string before = copy.read(file);
            QVERIFY(!writeImport(*readImport(copy.path("tiled/yard.tmj"), copy.path(file)), Overwrite::Yes));
            QCOMPARE(copy.read(file), before);
        }
    }
};

QTEST_GUILESS_MAIN(TestImportProjects)
#include "test_import_projects.moc"
