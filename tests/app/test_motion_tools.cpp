#include "app/motion/frame_strip.h"
#include "app/motion/motion_list.h"
#include "core/motion/motion_guide.h"
#include "core/motion/presets.h"
#include "core/motion/track_edits.h"
#include "tests/support/app/editor_fixture.h"
#include "tests/support/motion_scenes.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QMimeData>
#include <QTest>

using namespace diorama;
using namespace diorama::test;

namespace {

using Frames = std::vector<Symbol>;

const Animation kSlide{.amplitude = 100, .ease = kSine};

} // namespace

class TestMotionTools : public QObject {
    Q_OBJECT

private:
    /// Selected, with the clock stopped at 0.
    void show(const std::vector<Object>& objects, Scene scene = motionScene())
    {
        keys_.clear();
        for (const Object& object : objects)
            keys_.push_back(addTo(scene, object));
        editor_->show(scene).document().select(Selection(keys_));
        pause();
    }

    void pause()
    {
        editor_->current().clock().setPlaying(false);
        editor_->current().clock().setTime(0);
        QApplication::processEvents();
    }

    void showPanel(const QString& id)
    {
        editor_->trigger("panel." + id);
        QApplication::processEvents();
    }

    Document& document() { return editor_->current().document(); }
    const Scene& scene() { return document().scene(); }
    const Object& object(int index = 0) { return scene().object(keys_[index]); }
    void trigger(const char* name) { editor_->window().findChild<QAction*>(name)->trigger(); }

    QPoint handleAt(GuidePart part)
    {
        const OpenScene& open = editor_->current();
        for (const MotionGuide::Handle& handle :
             guideOf(scene(), *open.art(), keys_[0], open.camera(), 0).handles) {
            if (handle.part == part)
                return {qRound(handle.at.x), qRound(handle.at.y)};
        }
        return {};
    }

    void lookAtOrigin(double zoom)
    {
        Camera camera = editor_->current().camera();
        camera.position = Point(0);
        camera.pan = -camera.size / 2.0;
        camera.zoom = zoom;
        editor_->current().setCamera(camera);
    }

    MotionList& motions() { return editor_->find<MotionList>("motions.list"); }
    void clickTile(const QString& text, bool twice = false)
    {
        QListWidgetItem* item = motions().findItems(text, Qt::MatchExactly).at(0);
        motions().scrollToItem(item);
        const QPoint at = motions().visualItemRect(item).center();
        QTest::mouseClick(motions().viewport(), Qt::LeftButton, {}, at);
        if (twice)
            QTest::mouseDClick(motions().viewport(), Qt::LeftButton, {}, at);
        QApplication::processEvents();
    }
    void typeName(const QString& name)
    {
        QTest::keyClicks(QApplication::focusWidget(), name);
        editor_->press("Return");
        // The editor closes, and then the name is taken, each by a queued call.
        for (int call = 0; call < 2; ++call)
            QApplication::sendPostedEvents();
    }

    FrameStrip& strip() { return editor_->find<FrameStrip>("frames.strip"); }
    QRect cell(int row) { return strip().visualItemRect(strip().item(row)); }
    const FrameAnimation& frameAnimation(const char* name)
    {
        return scene().textures.at("art").animations.at(name);
    }

    std::unique_ptr<EditorFixture> editor_;
    std::vector<ObjectKey> keys_;

private slots:
    void initTestCase() { editor_ = std::make_unique<EditorFixture>(QSize(1366, 740)); }
    void cleanupTestCase() { editor_.reset(); }

    void aCanvasHandleSetsTheAmplitudeInOneStep()
    {
        show({animated({}, Channel::X, kSlide)});
        lookAtOrigin(2);
        QWidget& canvas = editor_->find("canvas");
        const QPoint handle = handleAt(GuidePart::Travel);
        editor_->drag(canvas, handle, handle + QPoint(-60, 80), 20, [&] { editor_->press("Esc"); });
        QVERIFY(object() == animated({}, Channel::X, kSlide));

        editor_->drag(canvas, handle, handle + QPoint(-60, 80), 20);
        QVERIFY(object().position() == Point(0));
        QCOMPARE(object().animations->find(Channel::X)->animation.amplitude, 70);
        QCOMPARE(object().animations->find(Channel::Y)->animation.amplitude, 40);
        QCOMPARE(document().stepCount(), 1);

        editor_->press("M");
        editor_->drag(canvas, handleAt(GuidePart::Travel), handle);
        editor_->press("M");
        QCOMPARE(document().stepCount(), 1);
    }

    void eachCanvasHandleChangesItsOwnChannel()
    {
        const Animation slight{.amplitude = 0.2};
        show({animated(animated(animated({}, Channel::Rotation, slight), Channel::ScaleX, slight),
                       Channel::Bend, slight)});
        lookAtOrigin(2);
        const std::array<std::pair<GuidePart, Channel>, 3> handles{{{GuidePart::Turn, Channel::Rotation},
                                                                    {GuidePart::Scale, Channel::ScaleX},
                                                                    {GuidePart::Bend, Channel::Bend}}};
        for (const auto& [part, channel] : handles) {
            editor_->drag(editor_->find("canvas"), handleAt(part), handleAt(part) + QPoint(25, 25));
            for (const Track& track : object().animations->tracks)
                QVERIFY(track.channel == channel ? track.animation.amplitude > 0.3
                                                 : track.animation == slight);
            editor_->press("Ctrl+Z");
            QCOMPARE(document().position(), 0);
        }
    }

    void aGravityArcIsShapedOnTheCanvas()
    {
        show({animated({}, Channel::Y, {.velocity = -512, .ease = {EaseFamily::Gravity}, .yoyo = false})});
        lookAtOrigin(0.5);
        const QPoint peak = handleAt(GuidePart::Peak);
        editor_->drag(editor_->find("canvas"), peak, peak + QPoint(0, -36));
        const Arc arc = arcOf(object().animations->tracks[0].animation, 1024).value_or(Arc{});
        QVERIFY(std::abs(arc.peak + 200) < 0.5 && std::abs(arc.landing) < 1);
        QCOMPARE(document().stepCount(), 1);
    }

    void aPresetBecomesANamedMotion()
    {
        show({{}, {.x = 50}});
        showPanel("motions");
        clickTile("Bob", true);
        clickTile("Sway", true);
        QCOMPARE(scene().motions.size(), 1U);
        QVERIFY(scene().motions.at("sway") == findMotionPreset("sway")->motion);
        QCOMPARE(object(1).motion.str(), "sway");
        pause();

        clickTile("sway");
        editor_->press("F2");
        typeName("<b>wind</b>");
        QCOMPARE(object().motion.str(), "<b>wind</b>");
        trigger("motions.duplicate");
        QCOMPARE(motions().currentMotion(), "<b>wind</b> 2");
        editor_->press("F2");
        typeName("<b>wind</b>");
        QCOMPARE(scene().motions.size(), 2U);

        document().select(Selection({keys_[1]}));
        editor_->press("Return");
        pause();
        QCOMPARE(object(1).motion.str(), "<b>wind</b> 2");
        editor_->press("Del");
        QVERIFY(object(1) == Object{.x = 50});
        QCOMPARE(document().stepCount(), 6);

        clickTile("<b>wind</b>");
        trigger("motions.users");
        QVERIFY(document().selection() == Selection({keys_[0]}));
    }

    void aMotionIsMadeFromTheSelectionAndEditedWithNothingSelected()
    {
        show({animated({}, Channel::X, kSlide), {}});
        editor_->trigger("motion.make");
        typeName("slide");
        QCOMPARE(object(1).motion.str(), "slide");

        document().select({});
        editor_->click(editor_->find("motions.edit.button"));
        editor_->type(editor_->find("curves.duration"), "250");
        editor_->click(editor_->find("curves.alpha"));
        pause();
        QCOMPARE(scene().motions.at("slide").find(Channel::X)->animation.duration, 250);
        QVERIFY(scene().motions.at("slide").find(Channel::Alpha));
    }

    void staggerShowsAtOnceAndIsOneStep()
    {
        show({animated({.x = 90}, Channel::Y, kSlide), animated({.x = 0}, Channel::Y, kSlide),
              animated({.x = 30}, Channel::Y, kSlide)});
        editor_->answerDialog([&](QDialog& dialog) {
            QTRY_COMPARE(object().creationTime, 1333);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor_->click(editor_->find("motion.stagger.button"));
        editor_->waitForAnswers();
        QVERIFY(object().creationTime == 0 && document().stepCount() == 0);

        editor_->answerDialog([&](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QWidget*>("stagger.order"), Qt::Key_Home);
            auto* step = dialog.findChild<QWidget*>("stagger.step");
            QTest::keySequence(step, QKeySequence::SelectAll);
            QTest::keyClicks(step, "120");
            QTest::keyClick(step, Qt::Key_Return);
            QTRY_COMPARE(object(2).creationTime, 240);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor_->trigger("motion.stagger");
        editor_->waitForAnswers();
        pause();
        QVERIFY(object().creationTime == 0 && object(1).creationTime == 120);
        QCOMPARE(document().stepCount(), 1);
    }

    void aMotionIsPastedIntoAnotherScene()
    {
        Scene source = motionScene();
        source.motions["snow"] = findMotionPreset("snow")->motion;
        const Object original = animated({.motion = "snow"}, Channel::Rotation, kSlide);
        show({original}, source);
        editor_->press("Ctrl+Alt+C");
        show({{}, {}});
        editor_->press("Ctrl+Alt+V");
        pause();
        QVERIFY(object(1) == original);
        QVERIFY(scene().motions == source.motions);
        editor_->press("Ctrl+Z");
        QVERIFY(scene().motions.empty() && object() == Object{});
    }

    void aFrameAnimationIsBuiltTimedAndApplied()
    {
        show({{.frame = "f01"}});
        showPanel("frames");
        editor_->current().setChosenFrames({{"art", "f03"}, {"art", "f04"}, {"art", "f07"}});
        editor_->click(editor_->find("frames.new.button"));
        editor_->click(editor_->find("frames.apply.button"));
        pause();
        editor_->type(editor_->find("frames.name"), "walk");
        QCOMPARE(object().details->playback.name.str(), "walk");
        editor_->type(editor_->find("frames.rate"), "5");
        QVERIFY(frameAnimation("walk") == (FrameAnimation{{"f03", "f04", "f07"}, 600}));

        const int steps = document().stepCount();
        QWidget& row = *strip().viewport();
        editor_->drag(row, cell(0).center(), cell(2).center() + QPoint(20, 0), 8,
                      [&] { editor_->press("Esc"); });
        QCOMPARE(document().stepCount(), steps);
        editor_->drag(row, cell(0).center(), cell(2).center() + QPoint(20, 0));
        editor_->press("Alt+Left");
        QVERIFY(frameAnimation("walk").frames == (Frames{"f04", "f03", "f07"}));

        const QPoint end(cell(1).right(), cell(1).center().y());
        editor_->drag(row, end, end + QPoint(cell(1).width(), 0), 20);
        QCOMPARE(frameAnimation("walk").durations, (std::vector<double>{200, 400, 200}));
        editor_->type(editor_->find("frames.each"), "50");
        QCOMPARE(frameAnimation("walk").durations, (std::vector<double>{200, 50, 200}));
        QCOMPARE(document().stepCount(), steps + 4);

        const std::unique_ptr<QMimeData> dragged(frameMimeData({{"art", "f09"}}));
        QVERIFY(editor_->drop(row, cell(0).center() - QPoint(10, 0), *dragged));
        QTest::mouseClick(&row, Qt::LeftButton, {}, cell(3).center());
        editor_->press("Del");
        QVERIFY(frameAnimation("walk").frames == (Frames{"f09", "f04", "f03"}));

        trigger("frames.delete");
        QVERIFY(object() == Object{.frame = "f09"});
    }

    void numberedFramesMakeAnAnimationThatPlays()
    {
        show({});
        showPanel("frames");
        editor_->click(editor_->find("frames.numbered.button"));
        editor_->press("Return");
        QVERIFY(frameAnimation("f").frames.size() > 10);
        QVERIFY(frameAnimation("f").frames[10] == "f10");

        QWidget& preview = editor_->find("frames.preview");
        const QImage first = preview.grab().toImage();
        QTRY_VERIFY(preview.grab().toImage() != first);
        pause();
    }
};

QTEST_MAIN(TestMotionTools)
#include "test_motion_tools.moc"
