#include "app/session/frame_drag.h"
#include "core/bake/baker.h"
#include "core/scatter/area_cover.h"
#include "core/scatter/instance_edits.h"
#include "core/scatter/rule_edits.h"
#include "tests/support/app/editor_fixture.h"
#include "tests/support/scatter_scenes.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QTest>

#include <glm/geometric.hpp>

using namespace diorama;

class TestScatterTools : public QObject {
    Q_OBJECT

    std::unique_ptr<test::EditorFixture> editor_;

    OpenScene& open() { return editor_->current(); }
    QWidget& canvas() { return editor_->find("canvas"); }
    int steps() { return open().document().position(); }
    ObjectKey selected() { return open().selection().objects().at(0); }
    const Scatter& rule() { return ruleOf(open().scene(), selected()); }

    QPoint screen(Point world)
    {
        const Point at = open().camera().toScreen(world);
        return QPointF(at.x, at.y).toPoint();
    }

    void drag(Point from, Point to, const std::function<void()>& beforeRelease = {})
    {
        editor_->drag(canvas(), screen(from), screen(to), 20, beforeRelease);
    }

    void click(Point at, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, screen(at));
    }

    /// Through the window, so that Qt itself makes the second press a double click.
    void doubleClick(Point at)
    {
        QTest::mouseDClick(editor_->window().windowHandle(), Qt::LeftButton, {},
                           canvas().mapTo(&editor_->window(), screen(at)));
    }

    void chooseTool(const QString& key, const QStringList& options = {})
    {
        canvas().setFocus();
        editor_->press(key);
        for (const QString& option : options)
            editor_->click(editor_->find(option));
        canvas().setFocus();
    }

    void choose(const QString& button, const QString& text)
    {
        editor_->click(editor_->find(button));
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), text);
        editor_->press("Return");
    }

    /// Of the sprites in the level, within `radius` of `at`.
    int spritesNear(Point at, double radius = kInfinity)
    {
        editor_->waitUntilIdle();
        const Level& level = open().level();
        const SpriteStore& store = level.layers[0].sprites;
        int count = 0;
        for (Slot slot = 0; slot < store.slotCount(); ++slot)
            count += store.state(slot) == SlotState::Shown &&
                     glm::distance(footingOf(level.table, store.record(slot)).position, at) < radius;
        return count;
    }

    void show(const Scene& scene)
    {
        Camera camera = editor_->show(scene).camera();
        camera.zoom = 1;
        camera.position = {0, 0};
        camera.pan = Point(160, 120) - glm::floor(camera.size / 2.0);
        open().setCamera(camera);
        open().clock().setPlaying(false);
        open().setChosenFrames({{"art", "f01"}, {"art", {}, "walk"}});
    }

    void showEmpty()
    {
        Scene scene = test::glyphScene();
        scene.addLayer({.name = "field", .texture = "art"});
        show(scene);
    }

    ObjectKey showScatter(const Scatter& rule)
    {
        const test::ScatterScene subject = test::scatterScene(rule);
        show(subject.scene);
        open().document().select(Selection({subject.scatter}));
        return subject.scatter;
    }

private slots:
    void init() { editor_ = std::make_unique<test::EditorFixture>(); }
    void cleanup() { editor_.reset(); }

    void drawsABoxLive()
    {
        showEmpty();
        for (const auto& [button, shape] : {std::pair("scatter.rectangle", AreaShape::Rectangle),
                                            {"scatter.ellipse", AreaShape::Ellipse}}) {
            chooseTool("C", {button});
            drag({300, 220}, {20, 40}, [&] { QVERIFY(spritesNear({160, 130}) > 0); });
            QCOMPARE(steps(), 1);
            QCOMPARE(rule().area.shape, shape);
            QCOMPARE(open().scene().object(selected()).position(), Point(20, 40));
            QCOMPARE(rule().area.box(), (Box{{0, 0}, {280, 180}}));
            QCOMPARE(rule().items, (std::vector<ScatterItem>{{"f01"}, {{}, {"walk"}}}));
            editor_->press("Ctrl+Z");
            QCOMPARE(spritesNear({0, 0}), 0);
        }
    }

    void drawsAPolygonByClicksAndAPathByTracing()
    {
        showEmpty();
        chooseTool("C", {"scatter.polygon"});
        for (const Point point : {Point(0, 0), Point(300, 0), Point(90, 90)})
            click(point);
        editor_->press("Backspace");
        click({150, 200});
        editor_->press("Return");
        QCOMPARE(steps(), 1);
        QCOMPARE(*rule().area.points, (std::vector<Point>{{0, 0}, {300, 0}, {150, 200}}));

        chooseTool("C", {"scatter.path"});
        editor_->type(editor_->find("scatter.band"), "30");
        drag({0, 230}, {300, 230});
        QCOMPARE(steps(), 2);
        QCOMPARE(rule().area.shape, AreaShape::Path);
        QCOMPARE(rule().area.band, 30);
        QVERIFY(rule().area.points->size() > 5);
    }

    void escapeAndUndoDropWhatIsHalfDrawn()
    {
        showEmpty();
        for (const char* key : {"Escape", "Ctrl+Z"}) {
            chooseTool("C", {"scatter.rectangle"});
            drag({0, 0}, {200, 200}, [&] { editor_->press(key); });
            chooseTool("C", {"scatter.polygon"});
            for (const Point point : {Point(0, 0), Point(300, 0), Point(90, 190)})
                click(point);
            QCOMPARE(open().scene().objectCount(), 1);
            editor_->press(key);
            QCOMPARE(open().scene().objectCount(), 0);
            QCOMPARE(open().document().stepCount(), 0);
        }
    }

    void handlesReshapeTheArea()
    {
        showScatter({.area = {.width = 200, .height = 100}});
        drag({0, 0}, {-40, 30});
        QCOMPARE(rule().area.box(), (Box{{-40, 30}, {200, 100}}));
        QCOMPARE(steps(), 1);

        editor_->click(editor_->find<QComboBox>("shape"));
        editor_->press("Down, Down, Return");
        QCOMPARE(rule().area.points->size(), 4);
        drag({200, 100}, {260, 200});
        drag({80, 30}, {80, -20});
        QCOMPARE(*rule().area.points,
                 (std::vector<Point>{{-40, 30}, {80, -20}, {200, 30}, {260, 200}, {-40, 100}}));
        doubleClick({200, 30});
        QCOMPARE(rule().area.points->size(), 4);
        QCOMPARE(steps(), 5);
    }

    void theBrushPaintsANewScatterAndErases()
    {
        showEmpty();
        chooseTool("B");
        editor_->type(editor_->find("brush.size"), "160");
        editor_->type(editor_->find("brush.softness"), "0");
        drag({0, 120}, {320, 120}, [&] { QVERIFY(spritesNear({160, 120}, 70) > 0); });
        QCOMPARE(rule().area.shape, AreaShape::Mask);
        const int painted = spritesNear({0, 0});
        click({160, 120}, Qt::ShiftModifier);
        QCOMPARE(spritesNear({160, 120}, 60), 0);
        QVERIFY(spritesNear({0, 120}, 70) > 0);
        QCOMPARE(steps(), 2);
        editor_->press("Ctrl+Z");
        QCOMPARE(spritesNear({0, 0}), painted);
    }

    void theBrushLeavesTheRestOfACountAlone()
    {
        showScatter({.area = {.width = 320, .height = 240}, .count = 500});
        const int far = spritesNear({320, 240}, 150);
        chooseTool("B", {"brush.erase"});
        drag({0, 0}, {40, 40});
        QVERIFY(spritesNear({0, 0}) < 490);
        QCOMPARE(spritesNear({320, 240}, 150), far);
        editor_->press("Ctrl+Z");
        QCOMPARE(rule().count, 500U);
    }

    void theBrushPaintsAndErasesPlainSprites()
    {
        showEmpty();
        chooseTool("B", {"brush.sprites"});
        editor_->type(editor_->find("brush.density"), "800");
        editor_->type(editor_->find("brush.softness"), "0");
        drag({0, 120}, {320, 120});
        const int painted = spritesNear({0, 0});
        QVERIFY(painted > 30 && spritesNear({160, 120}, 60) > 0);
        QCOMPARE(open().scene().objectCount(), painted);
        click({160, 120}, Qt::ShiftModifier);
        QCOMPARE(spritesNear({160, 120}, 60), 0);
        QVERIFY(spritesNear({0, 120}, 60) > 0);
        QCOMPARE(steps(), 2);
    }

    void theInspectorEditsTheRule()
    {
        const ObjectKey scatter = showScatter({.items = {{"f01"}}});
        editor_->type(editor_->find("count"), "123");
        QCOMPARE(spritesNear({0, 0}), 123);
        QVERIFY(editor_->find<QLabel>("scatterSummary").text().contains("123"));

        choose("scatterFrames.add", "f07");
        editor_->type(editor_->find("weight"), "3");
        const std::unique_ptr<QMimeData> dragged(frameMimeData({{"art", {}, "walk"}, {"loose"}}));
        QVERIFY(editor_->drop(editor_->find("scatterFrames.list"), {10, 10}, *dragged));
        QCOMPARE(rule().items, (std::vector<ScatterItem>{{"f01"}, {"f07", {}, 3}, {{}, {"walk"}}}));
        QCOMPARE(editor_->find<QListWidget>("scatterFrames.list").item(1)->text(), "f07 · 60%");
        editor_->click(editor_->find("scatterFrames.remove"));
        QCOMPARE(rule().items.size(), 2);

        open().edit("Add", [&](Scene& scene) {
            scene.add({scene.placement(scatter).layer}, {.x = 100, .y = 100, .frame = "f03"});
        });
        editor_->click(*editor_->find("avoid").findChild<QAbstractButton*>());
        choose("scatterAvoid.add", "f03");
        editor_->type(editor_->find("margin"), "60");
        QCOMPARE(spritesNear({100, 100}, 60), 1);
        const std::uint32_t seed = rule().seed;
        editor_->click(editor_->find("scatter.reseed"));
        QVERIFY(rule().seed != seed);
        QCOMPARE(steps(), 9);
    }

    void oneInstanceIsPickedMovedAndErased()
    {
        const ObjectKey scatter = showScatter(
            {.area = {.left = 20, .top = 20, .width = 280, .height = 200}, .count = 4, .spacing = 90});
        QImage solid(40, 40, QImage::Format_RGB32);
        solid.fill(Qt::white);
        QVERIFY(solid.save(editor_->path("solid.png")));
        open().edit(
            "Art", [&](Scene& scene) { scene.textures["art"] = {editor_->path("solid.png").toStdString()}; });
        const ScatterInstance instance{
            scatter, open().baker().sourceOf({0, open().baker().slotsOf(scatter)[0]}).instance.value()};
        const auto place = [&] { return instanceObject(open().scene(), *open().art(), instance).position(); };
        const Point before = place();
        doubleClick(before);
        QCOMPARE(open().selection(), Selection({}, {instance}));
        drag(before, before + Point(0, 40));
        QVERIFY(glm::distance(place(), before + Point(0, 40)) < 8);
        editor_->trigger("scatter.resetEdits");
        QCOMPARE(place(), before);
        editor_->press("Delete");
        QCOMPARE(spritesNear({0, 0}), 3);
        QCOMPARE(steps(), 4);
    }

    void aScatterTurnsIntoSprites()
    {
        showScatter({.count = 300});
        const Scene before = open().scene();
        editor_->trigger("scatter.toSprites");
        QCOMPARE(spritesNear({0, 0}), 300);
        QCOMPARE(open().scene().objectCount(), 300);
        QCOMPARE(open().selection().size(), 300);
        editor_->press("Ctrl+Z");
        QVERIFY(open().scene() == before);
    }
};

QTEST_MAIN(TestScatterTools)
#include "test_scatter_tools.moc"
