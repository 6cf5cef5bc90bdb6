#include "app/headless/studio.h"
#include "core/bake/baker.h"
#include "core/objects/object_tables.h"
#include "tests/export/runtime_stage.h"
#include "tests/support/app/browser.h"
#include "tests/support/pictures.h"
#include "tests/support/toy_art.h"

#include <QTest>

using namespace diorama;
using namespace diorama::test;

namespace {

Scene fixture()
{
    return loadScene(dataPath("objects/objects.scene.json")).value();
}

Scene withScore(const char* string)
{
    Scene scene = fixture();
    scene.edit(scene.layers()[1].objects[4]).details.edit().parts.edit<TextBlock>().string = string;
    return scene;
}

template <class Part>
Scene sceneWith(Scene scene, Object object, Part part)
{
    object.details.edit().parts.edit<Part>() = std::move(part);
    put(scene, std::move(object));
    return scene;
}

Picture drawn(const Scene& scene, const GameView& view = {})
{
    ArtLibrary art;
    Baker baker(art);
    baker.update(scene);
    const std::unique_ptr<Studio> studio = Studio::create(scene.view.width, scene.view.height).value();
    if (const Result<> done =
            studio->draw(baker.level(), {view.camera, studio->size(), view.zoom}, view.time);
        !done)
        qFatal("%s", done.error().str().c_str());
    return studio->picture();
}

std::map<std::uint32_t, int> colorsOf(const Picture& picture)
{
    std::map<std::uint32_t, int> counts;
    for (int at = 0; at < picture.width * picture.height; ++at)
        ++counts[std::bit_cast<std::uint32_t>(picture.color(at % picture.width, at / picture.width))];
    return counts;
}

} // namespace

class TestObjectPictures : public QObject {
    Q_OBJECT

    ToyArt toys_;

private slots:
    void anEndlessRepeatIsTheSameFarAway()
    {
        for (const double scroll : {1.0, 0.25}) {
            const Scene scene = sceneWith(toys_.scene(),
                                          {.x = 7,
                                           .scrollFactorX = scroll,
                                           .scrollFactorY = scroll,
                                           .frame = "flag",
                                           .type = ObjectType::Repeat},
                                          Repeat{.endlessX = true, .endlessY = true, .speedX = 40});
            for (const double zoom : {0.3, 1.0, 3.7}) {
                const Picture near = drawn(scene, {250, {13, 5}, zoom});
                QVERIFY(colorsOf(near).size() > 1);
                QCOMPARE(
                    differingPixels(near, drawn(scene, {250 + 86'400'000, {13 + 16e6, 5 - 8e6}, zoom}), 8),
                    0);
            }
            QCOMPARE(differingPixels(drawn(scene, {250}), drawn(scene, {0, {-10 / scroll, 0}})), 0);
        }
    }

    void aRepeatShowsWhatSpritesSideBySideDo()
    {
        Scene sprites = toys_.scene();
        for (int copy = 0; copy < 6; ++copy)
            put(sprites, {.x = 50.0 + 40 * (copy % 3),
                          .y = copy < 3 ? 50.0 : 70.0,
                          .originX = 0,
                          .originY = 0,
                          .frame = "flag"});
        const Scene repeat = sceneWith(
            toys_.scene(), {.x = 110, .y = 70, .frame = "flag", .type = ObjectType::Repeat}, Repeat{120, 40});
        QCOMPARE(differingPixels(drawn(repeat), drawn(sprites), 2), 0);
    }

    void piecesLeaveNoSeams()
    {
        const Object turned{.x = 320, .y = 200, .rotation = 0.4F, .alpha = 0.5F, .frame = "block"};
        const auto as = [&](ObjectType type) {
            Object object = turned;
            object.type = type;
            return object;
        };
        const std::array scenes{
            sceneWith(toys_.scene(), as(ObjectType::Repeat), Repeat{.endlessX = true, .endlessY = true}),
            sceneWith(toys_.scene(), as(ObjectType::NineSlice),
                      NineSlice{.width = 600, .height = 500, .fillX = SliceFill::Tile}),
            sceneWith(toys_.scene(), as(ObjectType::Shape),
                      Shape{.kind = ShapeKind::Ellipse, .width = 900, .height = 700, .fill = Color{}})};
        for (const Scene& scene : scenes) {
            for (const double zoom : {0.31, 1.37}) {
                const PixelRect middle{270, 150, 100, 100};
                const Picture picture = drawn(scene, {0, {0.3, 0.7}, zoom});
                QCOMPARE(colorsOf(cropped(picture, middle)).size(), 1U);
                QVERIFY(picture.color(320, 200) != scene.view.background);
            }
        }
    }

    void aNineSliceKeepsItsCorners()
    {
        Scene base = fixture();
        base.remove(base.layers()[1].objects.slice(0, base.layers()[1].objects.size()));
        Scene sprite = base;
        put(sprite, {.x = 300, .y = 200, .originX = 1, .originY = 1});
        const Scene sliced =
            sceneWith(base, {.x = 300, .y = 200, .originX = 1, .originY = 1, .type = ObjectType::NineSlice},
                      NineSlice{250, 90});
        const PixelRect corner{284, 184, 30, 30};
        QCOMPARE(differingPixels(cropped(drawn(sliced), corner), cropped(drawn(sprite), corner), 1), 0);
    }

    void edgesAreExactOnWholePixelsAndSoftElsewhere()
    {
        const Object place{.x = 100, .y = 100, .type = ObjectType::Shape};
        const Picture box =
            drawn(sceneWith(toys_.scene(), place, Shape{.width = 40, .height = 20, .fill = Color{}}));
        QCOMPARE(drawnBounds(box), (PixelRect{80, 90, 40, 20}));
        QCOMPARE(colorsOf(box).size(), 2U);
        Scene round = sceneWith(toys_.scene(), place, Shape{.kind = ShapeKind::Ellipse, .fill = Color{}});
        QVERIFY(colorsOf(drawn(round)).size() > 20);
        round.view.pixelArt = true;
        round = sceneWith(round, {.x = 200.4, .y = 50.3, .type = ObjectType::Text},
                          TextBlock{.string = "Crisp", .size = 17});
        QCOMPARE(colorsOf(drawn(round, {0, {}, 1.5})).size(), 2U);
        QCOMPARE(
            colorsOf(drawn(sceneWith(toys_.scene(), place, Shape{.fill = Color{}, .marker = true}))).size(),
            1U);
    }

    void bothRuntimesDrawWhatTheEditorDoes()
    {
        const Scene scene = fixture();
        const std::array views{GameView{700}, GameView{90'000, {-4e6, 20}, 0.4}};
        const std::array expected{drawn(scene, views[0]), drawn(scene, views[1])};
        RuntimeStage stage(scene);
        for (std::size_t index = 0; index < views.size(); ++index) {
            const GameView& view = views[index];
            stage.world.setTime(view.time);
            stage.world.setCamera({view.camera.x, view.camera.y, view.zoom});
            QCOMPARE(differingPixels(stage.shoot(), expected[index]), 0);
            QCOMPARE_LE(
                differingPixels(screenshotOfExport(ExportLanguage::Lua, stage.folder.path(), view).value(),
                                expected[index]),
                kMatchingPixels);
        }
    }

    void aGameReadsShapesAndSetsText()
    {
        const Picture expected = drawn(withScore("AV 1207\n9"));
        RuntimeStage stage(fixture());
        game::World& world = stage.world;
        QCOMPARE(world.shapes().size(), 8U);
        const game::Shape trigger = world.shapeOf(world.findGroup("trigger")).value();
        QVERIFY(trigger.marker && trigger.contains({555, 340}) && !trigger.contains({500, 365}));
        QVERIFY(!world.shapeOf(world.findGroup("pond"))->contains({315, 278}));
        QVERIFY(world.shapeOf(world.findGroup("star"))->contains({390, 250}));
        QCOMPARE(world.shapeOf(world.findGroup("spawn"))->points.at(0).y, 330);
        QVERIFY(!world.shapeOf(world.findGroup("score")));
        QVERIFY(!world.setText(world.findGroup("story"), "1"));
        QVERIFY(world.setText(world.findGroup("score"), "AV 1207\n9"));
        QVERIFY(!world.setText(world.findGroup("score"), "x") &&
                !world.setText(world.findGroup("score"), std::string(65, '1')));
        QCOMPARE_LE(differingPixels(stage.shoot(), expected), kMatchingPixels);

        std::vector<game::Quad> quads;
        world.visibleQuads(quads, world.findLayer("far"));
        QCOMPARE(quads.size(), 4U);

        stage.folder.write("main.lua", R"lua(
            function love.errorhandler(message) print(message) os.exit(1) end
            local world = assert(require("diorama").load("levels/yard.level"))
            assert(#world:shapes() == 8 and world:shapes()[1].kind == "rectangle")
            local trigger = world:shapeOf(world:findGroup("trigger"))
            assert(trigger.marker and trigger:contains(555, 340) and not trigger:contains(500, 365))
            assert(not world:shapeOf(world:findGroup("pond")):contains(315, 278))
            assert(world:shapeOf(world:findGroup("star")):contains(390, 250))
            assert(world:setPosition(trigger.sprite, 0, 0) and world:shapeOf(trigger.sprite):contains(50, 0))
            assert(world:setText(world:findGroup("score"), 1234567890123))
            assert(world:setText(world:findGroup("score"), "AV 1207\n9"))
            assert(not world:setText(world:findGroup("score"), "x") and not world:setText(world:findGroup("story"), "1"))
            love.window.setMode(640, 400)
            local canvas = love.graphics.newCanvas(640, 400)
            canvas:renderTo(function()
                love.graphics.clear(world:view().background)
                world:draw()
            end)
            local file = assert(io.open(arg[#arg], "wb"))
            file:write(canvas:newImageData():encode("png"):getString())
            file:close()
            love.event.quit())lua");
        const Result<QString> ran =
            runToEnd("love", {toQString(stage.folder.path()), toQString(stage.folder.path("set.png"))});
        QVERIFY2(ran, ran ? "" : ran.error().str().c_str());
        QCOMPARE_LE(differingPixels(readPicture(stage.folder.path("set.png")).value(), expected),
                    kMatchingPixels);
    }

    void phaserDrawsThemAsPictures()
    {
        if (!Browser::isInstalled())
            QSKIP("Phaser is not installed");
        const Scene scene = fixture();
        const Scratch folder;
        ArtLibrary art;
        const auto report = exportScene(
            scene, "objects", {.language = ExportLanguage::Phaser, .folder = utf8(folder.path())}, art);
        QVERIFY(report.value().notes.empty());
        Browser browser(folder.path());
        for (const GameView& view : {GameView{700}, GameView{5000, {-9000, 20}, 0.8}}) {
            const Result<> opened = browser.open("objects", view);
            QVERIFY2(opened, opened ? "" : opened.error().str().c_str());
            // Its letters and edges are sampled twice, and so are a little softer.
            QCOMPARE_LE(differingPixels(browser.picture().value(), drawn(scene, view), 64), kMatchingPixels);
        }
    }
};

QTEST_MAIN(TestObjectPictures)
#include "test_object_pictures.moc"
