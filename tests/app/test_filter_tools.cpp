#include "app/outliner/outline_items.h"
#include "core/bake/baker.h"
#include "core/effects/filter_edits.h"
#include "core/support/files.h"
#include "tests/support/app/editor_fixture.h"
#include "tests/support/filter_scenes.h"

#include <QLabel>
#include <QListView>
#include <QOpenGLWidget>
#include <QTest>

using namespace diorama;
using Json = test::FilterScenes;

class TestFilterTools : public QObject {
    Q_OBJECT

    Json json_;
    std::unique_ptr<test::EditorFixture> editor_;

    OpenScene& showBox()
    {
        return editor_->show(
            json_
                .read(Json::layer(Json::box({{0, 0}, {128, 96}}, "#ff0000", R"("name": "box")"),
                                  R"("name": "back")") +
                      "," + Json::layer({}, R"("name": "front")"))
                .value());
    }
    void choose(const QString& text)
    {
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), text);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
    }
    void add(const QString& list, const QString& text)
    {
        editor_->click(editor_->find(list + ".add"));
        choose(text);
    }
    QWidget& in(const QString& card, const QString& name)
    {
        QCoreApplication::processEvents();
        return *editor_->find(card).findChild<QWidget*>(name);
    }
    /// At a point of the world.
    QColor shownAt(Point world)
    {
        const Point at = editor_->current().camera().toScreen(world);
        return editor_->find<QOpenGLWidget>("canvas").grabFramebuffer().pixelColor(int(at.x), int(at.y));
    }

private slots:
    void initTestCase() { editor_ = std::make_unique<test::EditorFixture>(); }
    void cleanupTestCase() { editor_.reset(); }

    void aStackIsBuiltReorderedAndUndone()
    {
        OpenScene& open = showBox();
        const Scene before = open.scene();
        const ObjectKey box = before.layers()[0].objects[0];
        const auto stack = [&] { return filtersAt(open.scene(), {box}); };
        open.document().select(Selection({box}));
        add("filters", "colour");
        editor_->trigger("object.addFilter");
        choose("blur");
        editor_->type(in("filters.0", "brightness"), "0");
        QCOMPARE(shownAt({40, 40}), QColor(Qt::black));
        editor_->trigger("view.effects");
        QCOMPARE(shownAt({40, 40}), QColor(Qt::red));
        editor_->trigger("view.effects");
        editor_->click(in("filters.0", "later"));
        QCOMPARE(stack()[0].type, "blur");
        editor_->click(in("filters.0", "radius.animated"));
        editor_->type(in("filters.0", "radius.duration"), "700");
        QCOMPARE(std::get<ChannelValue>(stack()[0].values.at("radius")).animation->duration, 700);
        QWidget& enabled = in("filters.1", "enabled");
        QTest::mouseClick(&enabled, Qt::LeftButton, {}, {6, enabled.height() / 2});
        QCOMPARE(shownAt({40, 40}), QColor(Qt::red));
        editor_->click(in("filters.0", "remove"));
        editor_->click(in("filters.0", "remove"));
        QVERIFY(open.scene() == before);
        QCOMPARE(open.document().stepCount(), 9);
        open.document().goTo(3);
        QCOMPARE(shownAt({40, 40}), QColor(Qt::black));
    }

    void aShaderFileReloadsAndItsErrorsShow()
    {
        OpenScene& open = showBox();
        open.setActiveLayer(open.scene().layers()[0].key);
        const QString file = editor_->path("own.glsl");
        editor_->answerFileDialog(file);
        add("layerShader", "new shader");
        editor_->waitForAnswers();
        QVERIFY(in("layerShader.0", "spacing").isVisible());
        QVERIFY(open.baker().problems().empty());

        const auto save = [&](const char* text) {
            QVERIFY(writeFileAtomically(pathFromUtf8(file.toStdString()), text));
        };
        save("uniform vec3 paint = vec3(0.0, 1.0, 0.0);\nvec4 shade() { return vec4(paint, 1.0); }");
        QTRY_COMPARE(shownAt({40, 40}), QColor(Qt::green));
        QVERIFY(in("layerShader.0", "paint").isVisible());
        save("\n\nvec4 shade() { return oops; }");
        const QAbstractItemModel& problems = *editor_->find<QListView>("problemsList").model();
        QTRY_VERIFY(problems.index(0, 0).data().toString().contains("own.glsl:3: 'oops'"));
        QVERIFY(static_cast<QLabel&>(in("layerShader.0", "problem")).text().startsWith("Line 3"));
        QCOMPARE(shownAt({40, 40}), QColor(Qt::green));
    }

    void masksAndTexturesFollowARenamedLayer()
    {
        OpenScene& open = showBox();
        const LayerKey back = open.scene().layers()[0].key;
        open.setActiveLayer(back);
        editor_->trigger("layer.drawIntoTexture");
        add("cameraFilters", "mask");
        editor_->click(in("cameraFilters.0", "picture"));
        choose("back");
        rename(open, {back}, "wall");
        QCOMPARE(open.scene().textures.at("back").drawing->layer, "wall");
        QCOMPARE(std::get<FilterPicture>(filtersAt(open.scene(), {})[0].values.at("picture")).layer, "wall");

        open.document().select(Selection({open.scene().layers()[0].objects[0]}));
        editor_->trigger("object.drawIntoTexture");
        const TextureDrawing& drawing = *open.scene().textures.at("box").drawing;
        QCOMPARE(Point(drawing.x, drawing.width), Point(-8, 144));
        QVERIFY(open.baker().problems().empty());
    }
};

QTEST_MAIN(TestFilterTools)
#include "test_filter_tools.moc"
