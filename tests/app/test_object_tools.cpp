#include "app/session/open_scene.h"
#include "app/shell/main_window.h"
#include "core/objects/object_tables.h"
#include "tests/support/app/canvas_driver.h"
#include "tests/support/toy_art.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPlainTextEdit>
#include <QTest>

using namespace diorama;

class TestObjectTools : public QObject {
    Q_OBJECT

    test::ToyArt toys_;
    std::unique_ptr<test::EditorFixture> editor_;
    std::unique_ptr<test::CanvasDriver> canvas_;

    OpenScene& open() { return editor_->current(); }
    int steps() { return open().document().position(); }
    const Object& selected() { return open().scene().object(open().selection().objects().at(0)); }
    template <class Part>
    const Part& part()
    {
        return selected().details->parts.get<Part>();
    }
    void choose(const QString& tool, const QString& option)
    {
        editor_->trigger(tool);
        editor_->click(editor_->find(option));
    }

private slots:
    void initTestCase()
    {
        editor_ = std::make_unique<test::EditorFixture>();
        canvas_ = std::make_unique<test::CanvasDriver>(*editor_);
    }
    void init() { canvas_->show(toys_.scene()); }
    void cleanupTestCase()
    {
        canvas_.reset();
        editor_.reset();
    }

    void writesTextInPlaceAndInTheInspector()
    {
        editor_->trigger("tool.text");
        canvas_->click({100, 100});
        QTest::keyClicks(QApplication::focusWidget(), "Hello");
        QCOMPARE(part<TextBlock>().string, "Hello");
        editor_->press("Ctrl+Return");
        QCOMPARE(steps(), 2);
        QCOMPARE(QApplication::focusWidget()->objectName(), "canvas");

        canvas_->doubleClick({120, 112});
        QTest::keyClicks(QApplication::focusWidget(), "Oops");
        QCOMPARE(part<TextBlock>().string, "Oops");
        editor_->press("Escape");
        QCOMPARE(part<TextBlock>().string, "Hello");

        auto& field = editor_->find<QPlainTextEdit>("string");
        field.setFocus();
        field.moveCursor(QTextCursor::End);
        editor_->press("Return");
        QTest::keyClicks(&field, "you");
        canvas_->click({110, 112});
        QCOMPARE(part<TextBlock>().string, "Hello\nyou");
        QCOMPARE(steps(), 3);
        editor_->press("Ctrl+Z");
        QCOMPARE(field.toPlainText(), "Hello");
    }

    void drawsAndResizesABox()
    {
        choose("tool.shape", "shape.ellipse");
        canvas_->drag({100, 100}, {200, 160});
        QCOMPARE(part<Shape>().kind, ShapeKind::Ellipse);
        QCOMPARE(selected().position(), Point(150, 130));
        canvas_->drag({200, 130}, {240, 135});
        QCOMPARE(Point(part<Shape>().width, part<Shape>().height), Point(140, 60));
        QCOMPARE(selected().position(), Point(170, 130));
        QCOMPARE(selected().scaleX, 1);
        QCOMPARE(steps(), 2);
        editor_->trigger("edit.copy");
        editor_->trigger("edit.paste");
        QCOMPARE(part<Shape>().width, 140);
        QVERIFY(selected().texture.empty());
    }

    void editsAPolygonsVertices()
    {
        choose("tool.shape", "shape.polygon");
        for (const Point point : {Point(100, 100), Point(220, 100), Point(100, 260), Point(100, 100)})
            canvas_->click(point);
        canvas_->drag({220, 100}, {260, 120});
        canvas_->drag({100, 180}, {60, 170});
        QCOMPARE(part<Shape>().points, (std::vector<Point>{{0, 0}, {160, 20}, {0, 160}, {-40, 70}}));
        canvas_->hover({100, 260});
        editor_->press("Delete");
        QCOMPARE(part<Shape>().points.size(), 3U);
        canvas_->doubleClick({140, 105});
        QCOMPARE(part<Shape>().points.at(1), Point(40, 5));
        QCOMPARE(steps(), 5);
    }

    void showsAndMovesAMarker()
    {
        const QColor ground = canvas_->colorAt({305, 210});
        choose("tool.shape", "shape.point");
        canvas_->click({300, 210});
        canvas_->click({500, 300});
        QVERIFY(open().selection().empty());
        QVERIFY(canvas_->colorAt({305, 210}) != ground);
        editor_->trigger("view.markers");
        QCOMPARE(canvas_->colorAt({305, 210}), ground);
        editor_->trigger("view.markers");
        canvas_->drag({303, 212}, {353, 252});
        QCOMPARE(selected().position(), Point(350, 250));
    }

    void slicesAndRepeatsAFrame()
    {
        open().setChosenFrames({{"toys", "ring"}});
        choose("tool.picture", "picture.nineSlice");
        canvas_->drag({100, 100}, {300, 250});
        QCOMPARE(part<NineSlice>(), (NineSlice{200, 150}));
        canvas_->drag({113, 154}, {108, 154});
        QCOMPARE(part<NineSlice>().left, 8);
        editor_->trigger("object.toRepeat");
        QCOMPARE(part<Repeat>(), (Repeat{200, 150}));
        editor_->find<QAbstractButton>("endlessX").click();
        QVERIFY(part<Repeat>().endlessX);
        canvas_->click({500, 350});
        canvas_->click({505, 105});
        QCOMPARE(selected().type, ObjectType::Repeat);
    }
};

QTEST_MAIN(TestObjectTools)
#include "test_object_tools.moc"
