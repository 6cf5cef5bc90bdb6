#include "core/support/files.h"
#include "tests/support/app/exported_game.h"
#include "tests/support/paths.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace diorama;
using namespace diorama::test;

namespace {

namespace fs = std::filesystem;

/// The three draw with the same shaders, so only rounding may differ.
constexpr int kTolerance = 4;

/// The keys, as hosts/play_script.cpp reads them, and how the game then stands.
struct Play {
    const char* script;
    const char* outcome;
};

/// What it printed, or why it failed.
QString outputOf(const Result<QString>& run)
{
    return run ? *run : QString::fromStdString(run.error().str());
}

Result<QString> runDiorama(const QStringList& arguments)
{
    return runToEnd(toQString(programPath()), arguments);
}

void playInBothLanguages(const Example& example, const std::vector<Play>& plays)
{
    QStringList scripts;
    for (const Play& play : plays)
        scripts << play.script;
    for (const ExportLanguage language : {ExportLanguage::Lua, ExportLanguage::Cpp}) {
        const Scratch scratch;
        const QString output = outputOf(playExample(example, language, scratch.path(), scripts));
        const QStringList outcomes = output.trimmed().split('\n');
        QVERIFY2(outcomes.size() == scripts.size(), qPrintable(output));
        for (int index = 0; const Play& play : plays) {
            const QString named =
                QString(language == ExportLanguage::Lua ? "Lua " : "C++ ") + play.script + ": ";
            QCOMPARE(named + outcomes[index++], named + play.outcome);
        }
    }
}

} // namespace

class TestSamples : public QObject {
    Q_OBJECT

    Scratch copy_;

private slots:
    void initTestCase()
    {
        fs::copy(sourcePath("resources/samples"), copy_.path(), fs::copy_options::recursive);
    }

    void aCopyIsSoundAndCanonical()
    {
        QStringList files{"platformer.scene.json", "catapult.scene.json"};
        for (const fs::directory_entry& prefab : fs::directory_iterator(copy_.path("prefabs")))
            files << "prefabs/" + toQString(prefab.path().filename());
        QStringList check{"check"};
        for (const QString& file : files) {
            const std::string before = copy_.read(file.toStdString());
            check << toQString(copy_.path(file.toStdString()));
            QVERIFY(runDiorama({"format", check.back()}));
            QVERIFY2(copy_.read(file.toStdString()) == before, qPrintable(file));
        }
        QCOMPARE(outputOf(runDiorama(check)), "");
    }

    void startersDrawWhatRenderDoes_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("platformer") << "platformer.scene.json";
        QTest::newRow("catapult") << "catapult.scene.json";
    }

    void startersDrawWhatRenderDoes()
    {
        QFETCH(QString, sample);
        const QString scene = toQString(copy_.path(sample.toStdString()));
        const Scratch scratch;
        const std::pair<const char*, ExportLanguage> exports[] = {{"cpp", ExportLanguage::Cpp},
                                                                  {"lua", ExportLanguage::Lua}};
        for (const auto& [name, language] : exports)
            QVERIFY(runDiorama({"export", scene, "--to", name, "-o", toQString(scratch.path(name))}));

        for (const GameView& view : std::vector<GameView>{{},
                                                          {.camera = {640, 0}, .zoom = 0.5},
                                                          {.camera = {-200, 128}, .zoom = 2},
                                                          {.camera = {412.3, -37.6}, .zoom = 1.37},
                                                          {.camera = {1500.5, 100.5}, .zoom = 0.25}}) {
            const QStringList render{"render", scene, "-o", toQString(scratch.path("render.png"))};
            QCOMPARE(outputOf(runDiorama(render + view.arguments())), "");
            const Picture expected = readPicture(scratch.path("render.png")).value();
            QCOMPARE(drawnBounds(expected).width, expected.width);
            for (const auto& [name, language] : exports) {
                const Result<Picture> shot = screenshotOfExport(language, scratch.path(name), view);
                QVERIFY2(shot, shot ? "" : shot.error().str().c_str());
                const int differing = differingPixels(*shot, expected, kTolerance);
                QVERIFY2(
                    differing <= kMatchingPixels,
                    qPrintable(QString("%1 %2: %3").arg(name, view.arguments().join(' ')).arg(differing)));
            }
        }
    }

    void platformerIsPlayed()
    {
        const std::vector<Play> plays{
            // Standing still.
            {"120", "not won, score 0, tries 3, bodies 48, camera 0"},
            // Three coins, and onto the beetle.
            {"94r 24rs 30r 30", "not won, score 80, tries 3, bodies 44, camera 366"},
            // Into the water, and back to the first sign.
            {"94r 24rs 32r 24rs 75r 60", "not won, score 110, tries 2, bodies 41, camera 0"},
            // Into the spikes, and back to the second.
            {"94r 24rs 32r 24rs 42r 24rs 49r 30", "not won, score 160, tries 2, bodies 36, camera 1053"},
            // Into the beetle until no life is left.
            {"600r", "not won, score 30, tries 0, bodies 45, camera 0"},
            // By the mushroom to the island, and on to the flag, after which keys do nothing.
            {"1r 30rs 119r 24rs 49r 24rs 33r 24rs 25r 24rs 29r 24rs 43r 24rs 86r 24rs 36r 24rs 30r 120l",
             "won, score 260, tries 3, bodies 22, camera 2880"},
        };
        playInBothLanguages({"platformer", "resources/samples/platformer.scene.json", "play_script"}, plays);
    }

    void catapultIsPlayed()
    {
        const std::vector<Play> plays{
            // The towers stand by themselves.
            {"600", "not won, score 0, tries 5, bodies 27, camera 0"},
            // Every stone falls short, and there is no sixth.
            {"60l 900s 300", "not won, score 0, tries 0, bodies 32, camera 0"},
            // The gatehouse falls.
            {"1s 240", "not won, score 300, tries 4, bodies 26, camera 0"},
            // Then the keep, with a flat shot at full power. The two Box2Ds topple a tower differently, so a
            // glancing shot would not do.
            {"1s 240 40d 80r 1s 300 1s 60", "won, score 900, tries 3, bodies 25, camera 0"},
        };
        playInBothLanguages({"catapult", "resources/samples/catapult.scene.json", "play_script"}, plays);
    }
};

QTEST_GUILESS_MAIN(TestSamples)
#include "test_samples.moc"
