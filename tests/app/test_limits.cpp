// Past each limit, the program must refuse with far less memory and time than obeying would take.

#include "tests/support/art.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QTest>

using namespace diorama::test;

namespace {

std::string repeated(const std::string& text, int count, const std::string& between = "")
{
    std::string all = text;
    for (int done = 1; done < count; ++done)
        all.append(between).append(text);
    return all;
}

std::string sceneWith(const std::string& sprites, const std::string& settings = "")
{
    return R"({"format": "diorama-scene", "version": 1, )" + settings +
           R"("layers": [{"texture": "t", "sprites": [)" + sprites + "]}]}";
}

std::string textureAt(const std::string& path, const std::string& more = "")
{
    return "\"textures\": {\"t\": {\"path\": \"" + path + '"' + more + "}}, ";
}

} // namespace

class TestLimits : public QObject {
    Q_OBJECT

private slots:
    void refusesQuicklyInLittleMemory_data()
    {
        using Files = std::map<std::string, std::string>;
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        const auto check = [](const char* name, const char* expected, const std::string& scene,
                              Files files = {}) {
            files["a.scene.json"] = scene;
            QTest::newRow(name) << files << "check a.scene.json" << expected;
        };
        const std::string art = textureAt(dataPath("workloads/trees.json").string());

        QTest::newRow("file size") << Files() << "check huge.scene.json"
                                   << "larger than the limit";
        check("JSON nesting", "limit of 100", sceneWith(repeated("[", 1'000'000)));
        check("groups", "limit of 32",
              sceneWith(repeated(R"({"type": "group", "sprites": [)", 40) + repeated("]}", 40)));
        check("layers", "limit of 10000",
              R"({"format": "diorama-scene", "version": 1, "layers": [)" + repeated("{}", 20'000, ",") +
                  "]}");
        check("picture size", "16384", sceneWith("{}", textureAt("a.ktx")),
              {{"a.ktx", ktx1File(0x83F1, 60'000, 60'000, std::string(8, 'x'))}});
        check("grid cells", "100000",
              sceneWith("{}", textureAt("a.ktx", R"(, "cellWidth": 1, "cellHeight": 1)")),
              {{"a.ktx", ktx1File(0x83F1, 512, 512, std::string(std::size_t{128} * 128 * 8, 'x'))}});
        check("scatter count", "30000000",
              sceneWith(R"({"type": "scatter", "scatter": {"count": 900000000}})", art));
        check(
            "scatter density", "30000000",
            sceneWith(
                R"({"type": "scatter", "scatter": {"density": 1000, "area": {"width": 4e7, "height": 4e7}}})",
                art));
        check(
            "all scatters together", "30000000",
            sceneWith(
                repeated(
                    R"({"type": "scatter", "scatter": {"count": 20000000, "area": {"width": 1e6, "height": 1e5}}})",
                    50, ","),
                art));

        std::string chunks;
        for (int chunk = 0; chunk < 70'000; ++chunk)
            chunks += (chunk > 0 ? ",\"" : "\"") + std::to_string(chunk) + ",0\": {\"0\": \"1\"}";
        check(
            "tiles", "limit of 65536",
            sceneWith(R"({"type": "tiles", "tiles": {"content": "integers", "chunks": {)" + chunks + "}}}"));

        Files prefabs{{"12.prefab.json", sceneWith(R"({"type": "group"})")}};
        for (int level = 0; level < 12; ++level)
            prefabs[std::to_string(level) + ".prefab.json"] = sceneWith(
                repeated("{\"prefab\": \"" + std::to_string(level + 1) + ".prefab.json\"}", 10, ","));
        check("prefab expansion", "10000000", sceneWith(R"({"prefab": "0.prefab.json"})"), prefabs);

        QTest::newRow("imported cells")
            << Files{{"a.tmx",
                      R"(<map orientation="orthogonal" width="90000" height="90000" tilewidth="8" tileheight="8">
                                  <layer width="90000" height="90000"><data encoding="csv">1</data></layer></map>)"}}
            << "import a.tmx -o a.scene.json"
            << "limit";
    }
    void refusesQuicklyInLittleMemory()
    {
        using Files = std::map<std::string, std::string>;
        QFETCH(Files, files);
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const Scratch scratch;
        for (const auto& [name, bytes] : files)
            scratch.write(name, bytes);
        if (files.empty())
            resize_file(scratch.write("huge.scene.json", sceneWith("")), std::uintmax_t{9} << 30);

        // A sanitizer takes more than both caps for itself.
        const QStringList caps = qEnvironmentVariableIsSet("UBSAN_OPTIONS")
                                     ? QStringList()
                                     : QStringList{"--data=200000000", "--cpu=1"};
        QProcess program;
        program.setWorkingDirectory(toQString(scratch.path()));
        program.start("prlimit", caps + QStringList{toQString(programPath())} + command.split(' '));
        QVERIFY(program.waitForFinished());
        const QString said = program.readAllStandardError();
        QVERIFY2(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 1, qPrintable(said));
        QVERIFY2(said.contains(expected), qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(TestLimits)
#include "test_limits.moc"
