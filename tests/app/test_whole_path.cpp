#include "app/outliner/outline_view.h"
#include "core/support/files.h"
#include "tests/support/app/editor_fixture.h"
#include "tests/support/app/exported_game.h"
#include "tests/support/paths.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"

#include <QDialog>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QTest>

using namespace diorama;

namespace {

constexpr QSize kViewSize(400, 160);
constexpr int kAmplitude = 40;

/// One of each: plain, turned, trimmed, and both.
constexpr const char* kOwnAtlas = R"({"meta": {"image": "sheet.png"}, "frames": [
 {"filename": "plain", "frame": {"x": 2, "y": 2, "w": 30, "h": 20}},
 {"filename": "turned", "frame": {"x": 36, "y": 2, "w": 30, "h": 20}, "rotated": true},
 {"filename": "trimmed", "frame": {"x": 2, "y": 36, "w": 24, "h": 16}, "trimmed": true,
  "spriteSourceSize": {"x": 5, "y": 11, "w": 24, "h": 16}, "sourceSize": {"w": 40, "h": 32}},
 {"filename": "both", "frame": {"x": 36, "y": 36, "w": 24, "h": 16}, "rotated": true, "trimmed": true,
  "spriteSourceSize": {"x": 9, "y": 3, "w": 24, "h": 16}, "sourceSize": {"w": 40, "h": 32}}]})";

QString writeOwnAtlas(const QDir& folder)
{
    QImage sheet(64, 64, QImage::Format_RGB32);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y, qRgb(x * 37 % 256, y * 53 % 256, (x + y) * 2));
    }
    const QString atlas = folder.filePath("sheet.json");
    const bool written = sheet.save(folder.filePath("sheet.png")) &&
                         writeFileAtomically(pathFromUtf8(atlas.toStdString()), kOwnAtlas);
    return written ? atlas : QString();
}

/// Cuts a frame out of a TexturePacker atlas with Qt alone, so that nothing of ours judges itself.
void drawFrame(QPainter& painter, const QString& atlas, const QString& name, QPoint topLeft)
{
    const QJsonDocument json = QJsonDocument::fromJson(
        QByteArray::fromStdString(readFile(pathFromUtf8(atlas.toStdString())).value_or("")));
    const QImage sheet(QFileInfo(atlas).dir().filePath(json["meta"]["image"].toString()));
    for (const QJsonValue entry : json["frames"].toArray()) {
        if (entry["filename"] != name)
            continue;
        const QJsonValue frame = entry["frame"];
        const bool turned = entry["rotated"].toBool();
        const QSize size(frame["w"].toInt(), frame["h"].toInt());
        const QImage stored =
            sheet.copy({QPoint(frame["x"].toInt(), frame["y"].toInt()), turned ? size.transposed() : size});
        const QPoint trim(entry["spriteSourceSize"]["x"].toInt(), entry["spriteSourceSize"]["y"].toInt());
        painter.drawImage(topLeft + trim, stored.transformed(QTransform().rotate(turned ? -90 : 0)));
    }
}

QPoint placeOf(qsizetype index)
{
    return {10 + 90 * static_cast<int>(index), 8};
}

/// The last frame is the animated one.
Picture expectedPicture(const QString& atlas, const QStringList& frames, int lastFrameShift)
{
    Picture picture = Picture::blank(kViewSize.width(), kViewSize.height());
    QImage image(picture.pixels.data(), picture.width, picture.height, QImage::Format_RGBA8888);
    image.fill(QColor(0x30, 0x38, 0x48));
    QPainter painter(&image);
    for (qsizetype index = 0; index < frames.size(); ++index)
        drawFrame(painter, atlas, frames[index],
                  placeOf(index) + QPoint(0, index == frames.size() - 1 ? lastFrameShift : 0));
    painter.end();
    return picture;
}

class Designer : public test::EditorFixture {
public:
    void startScene(const QString& atlas)
    {
        click(find("welcome.new"));
        type(find("width"), QString::number(kViewSize.width()));
        type(find("height"), QString::number(kViewSize.height()));
        answerFileDialog(atlas);
        click(find("assets.addButton"));
        waitForAnswers();
        QCOMPARE(current().scene().textures.size(), 1);
    }

    /// Stamps it with the mouse, then types where its top left corner goes.
    void place(const QString& frame, QPoint topLeft)
    {
        type(find("assets.search"), frame);
        auto& assets = find<QListView>("assets.frames");
        const QPoint tile = assets.visualRect(assets.model()->index(0, 0)).center();
        QTest::mouseClick(assets.viewport(), Qt::LeftButton, {}, tile);
        QTest::mouseDClick(assets.viewport(), Qt::LeftButton, {}, tile);
        const std::size_t before = current().scene().objectCount();
        click(find("canvas"));
        press("Q");
        QCOMPARE(current().scene().objectCount(), before + 1);
        auto& outline = find<OutlineView>("outline");
        QTest::mouseClick(outline.viewport(), Qt::LeftButton, {},
                          outline.geometryOf(outline.rows()->at(1)).icon().center());
        QCOMPARE(current().selection().size(), 1);
        QCOMPARE(current().scene().object(current().selection().objects().front()).frame.str(),
                 frame.toStdString());
        type(find("originX"), "0");
        type(find("originY"), "0");
        type(find("x"), QString::number(topLeft.x()));
        type(find("y"), QString::number(topLeft.y()));
    }

    void animateSelection()
    {
        click(find("y.animated"));
        type(find("y.amplitude"), QString::number(kAmplitude));
        type(find("y.duration"), "2s");
        click(find("canvas"));
        press("P, Home");
        QVERIFY(!current().clock().playing());
        const QImage atStart = find("canvas").grab().toImage();
        type(find("clock.time"), "2s");
        QVERIFY(find("canvas").grab().toImage() != atStart);
    }

    void saveAndReopen(const QString& file)
    {
        const Scene made = current().scene();
        answerFileDialog(file);
        press("Ctrl+S");
        waitForAnswers();
        press("Ctrl+W");
        QVERIFY(!workbench().current());
        answerFileDialog(file);
        press("Ctrl+O");
        waitForAnswers();
        current().clock().setPlaying(false);
        QVERIFY(current().scene() == made);
    }

    void exportToCppAndLua()
    {
        answerDialog([](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QWidget*>("export.add.cpp"), Qt::LeftButton);
            auto* menu = dialog.findChild<QWidget*>("export.add")->findChild<QMenu*>();
            menu->popup(dialog.pos());
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[1]).center());
            QTest::mouseClick(dialog.findChild<QWidget*>("export.export"), Qt::LeftButton);
        });
        press("Ctrl+Shift+E");
        waitForAnswers();
        QCOMPARE(current().scene().exports.size(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("export/lua/main.lua")), 60000);
        waitUntilIdle();
    }
};

} // namespace

class TestWholePath : public QObject {
    Q_OBJECT

private slots:
    void fromAtlasToRunningExports_data()
    {
        QTest::addColumn<QString>("atlas");
        QTest::addColumn<QStringList>("frames");
        QTest::newRow("own atlas") << QString() << QStringList{"plain", "turned", "trimmed", "both"};
        QTest::newRow("TexturePacker atlas")
            << test::toQString(test::corpusPath("atlases/alien-texturepacker-array/texture.json"))
            << QStringList{"fly_fly.png", "slime_normal.png", "walk0001.png", "walk0005.png"};
    }

    void fromAtlasToRunningExports()
    {
        QFETCH(QString, atlas);
        QFETCH(QStringList, frames);
        if (!atlas.isEmpty() && !QFile::exists(atlas))
            QSKIP("the corpus is absent");
        Designer designer;
        if (atlas.isEmpty())
            atlas = writeOwnAtlas(designer.path({}));

        designer.startScene(atlas);
        for (qsizetype index = 0; index < frames.size(); ++index)
            designer.place(frames[index], placeOf(index));
        designer.animateSelection();
        designer.saveAndReopen(designer.path("level.scene.json"));
        designer.exportToCppAndLua();
        if (QTest::currentTestFailed())
            return;

        // A sine ease is half way at half time.
        for (const int halves : {0, 1, 2}) {
            const Picture expected = expectedPicture(atlas, frames, kAmplitude * halves / 2);
            for (const ExportTarget& target : designer.current().scene().exports) {
                const Result<Picture> shown = test::screenshotOfExport(
                    target.language, pathFromUtf8(target.folder), {.time = 1000.0 * halves});
                QVERIFY2(shown, shown ? "" : shown.error().str().c_str());
                QCOMPARE(test::differingPixels(*shown, expected, 3), 0);
            }
        }
    }
};

QTEST_MAIN(TestWholePath)
#include "test_whole_path.moc"
