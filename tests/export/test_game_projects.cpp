#include "tests/export/runtime_stage.h"
#include "tests/support/app/exported_game.h"
#include "tests/support/pictures.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace diorama;
using test::toQString;

namespace {

template <class T>
bool succeeded(const Result<T>& result)
{
    if (!result)
        qWarning("%s", result.error().str().c_str());
    return result.has_value();
}

const std::vector<std::string> kOddNames{
    "end",      "class", "1 a", "木", "twin", "twin", "world", "EOF", "errno", "diorama", "a\"b\\c]]*/\n?\?/",
    "{{STEM}}", "--[[",  "unix"};
constexpr const char* kOddScene = "class */ \"x\"\n]] \\";

/// Has a sprite, a layer, a texture, an animation and a motion of each odd name. Sprite N stands at x = N.
Scene oddlyNamedScene()
{
    Scene scene;
    for (const std::string& name : kOddNames) {
        scene.textures[name] = {.path = utf8(test::dataPath("reference/art/glyphs.json")),
                                .animations = {{name, {{"f00"}}}}};
        scene.motions[name] = {};
        Object sprite{.x = static_cast<double>(scene.layers().size())};
        sprite.details.edit().name = name;
        scene.add({scene.addLayer({.name = name, .texture = name})}, sprite);
    }
    return scene;
}

/// Prints every name, and then where three generated members stand.
QString oddOutput()
{
    QString output;
    for (const std::string& name : kOddNames)
        output += QString::fromStdString(name) + "|";
    return output + "3 5 10";
}

void exportTo(const test::Scratch& scratch, const Scene& scene, const std::string& name,
              ExportLanguage language, const char* folder = ".")
{
    ArtLibrary art;
    exportScene(scene, name, {language, utf8(scratch.path(folder))}, art).value();
}

Scene exampleScene()
{
    return loadScene(test::sourcePath("resources/examples/top_down/woods.scene.json")).value();
}

QStringList snippetsOf(const char* page, const QString& language)
{
    const QRegularExpression fence("```" + language + "\n(.*?)```",
                                   QRegularExpression::DotMatchesEverythingOption);
    QStringList snippets;
    for (const QRegularExpressionMatch& match :
         fence.globalMatch(QString::fromStdString(readFile(test::sourcePath(page)).value())))
        snippets << match.captured(1);
    return snippets;
}

QString installedPrefix()
{
    return "-DCMAKE_PREFIX_PATH=" + toQString(test::installedRuntime().value());
}

} // namespace

class TestGameProjects : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(succeeded(test::installedRuntime())); }
    void hostsDrawBetweenLayers();
    void oddNamesCompileInEachKindOfBuild_data();
    void oddNamesCompileInEachKindOfBuild();
    void oddNamesLoadInLua();
    void runtimeExposesNoThirdPartySymbols();
    void exampleIsPlayedAlikeInBothLanguages();
    void cppSnippetsRun();
    void luaSnippetsRun();
};

void TestGameProjects::hostsDrawBetweenLayers()
{
    test::RuntimeStage stage;
    const auto drawBar = [&](int bar) {
        stage.gl.Enable(gl::kScissorTest);
        stage.gl.Scissor(28 + 10 * bar, 0, 10, 240);
        stage.gl.ClearColor(bar == 0, bar == 1, bar == 2, 1);
        stage.gl.Clear(gl::kColorBufferBit);
    };
    stage.world.clear();
    for (int layer = 0; layer < 2; ++layer) {
        drawBar(layer);
        stage.world.drawLayer(stage.world.layers()[layer]);
    }
    drawBar(2);

    const std::filesystem::path build = stage.folder.path("hosts");
    QVERIFY(
        succeeded(test::buildProject(test::sourcePath("tests/export/hosts"), build, {installedPrefix()})));
    for (const char* host : {"glfw_host", "sdl_host", "sfml_host"}) {
        QVERIFY(succeeded(test::runToEnd(
            toQString(build / host), {stage.levelPath().c_str(), toQString(stage.folder.path("pixels"))})));
        const std::string pixels = stage.folder.read("pixels");
        Picture picture{320, 240, {pixels.begin(), pixels.end()}};
        flipVertically(picture);
        QVERIFY2(test::differingPixels(picture, stage.picture()) == 0, host);
    }
}

void TestGameProjects::oddNamesCompileInEachKindOfBuild_data()
{
    QTest::addColumn<QString>("joining");
    QTest::addColumn<QString>("compiler");
    const QStringList ways = snippetsOf("docs/cpp.md", "cmake");
    QCOMPARE(ways.size(), 3);
    QTest::newRow("add_subdirectory") << ways[0] << "clang++";
    QTest::newRow("find_package") << ways[1] << "g++";
    QTest::newRow("FetchContent") << ways[2] << "g++";
}

void TestGameProjects::oddNamesCompileInEachKindOfBuild()
{
    QFETCH(QString, joining);
    QFETCH(QString, compiler);
    const test::Scratch scratch;
    exportTo(scratch, oddlyNamedScene(), kOddScene, ExportLanguage::Cpp, "export");
    exportTo(scratch, test::yardScene(), "木", ExportLanguage::Cpp, "export");
    scratch.write("CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.18)\nproject(game CXX)\nadd_executable(game game.cpp)\n" +
                      joining.toStdString());
    scratch.write(
        "game.cpp",
        "#include <cerrno>\n#include <iostream>\n#include <levels/class_x.h>\n#include <levels/u6728.h>\n"
        "int main(int, char** arguments) {\n"
        "  levels::ClassX level; levels::U6728_ other;\n"
        "  if (!level.load(arguments[1]) || !other.load(arguments[1]) || !other.objects.hero) return 1;\n"
        "  std::vector<diorama::game::Sprite> found;\n"
        "  level.world.standingIn({-1, -1, 99, 2}, found);\n"
        "  for (auto at = found.rbegin(); at != found.rend(); ++at) std::cout << level.world.nameOf(*at) << "
        "'|';\n"
        "  const auto x = [&](auto sprite) { return level.world.position(sprite)->x; };\n"
        "  std::cout << x(level.objects.u6728) << ' ' << x(level.objects.twin_2) << ' ' << "
        "x(level.objects.a_b_c);\n"
        "  return level.animations.a_b_c.a_b_c && level.motions.class_ && level.layers._1_a ? 0 : 1;\n"
        "}\n");
    // Unoptimised, since it is compiled afresh for each row.
    QVERIFY(succeeded(test::buildProject(scratch.path(), scratch.path("build"),
                                         {"-DCMAKE_CXX_COMPILER=" + compiler, "-DCMAKE_BUILD_TYPE=None"})));
    QCOMPARE(test::runToEnd(toQString(scratch.path("build/game")), {toQString(scratch.path("export/levels"))})
                 .value_or("failed"),
             oddOutput());
}

void TestGameProjects::oddNamesLoadInLua()
{
    const test::Scratch scratch;
    exportTo(scratch, oddlyNamedScene(), kOddScene, ExportLanguage::Lua);
    QVERIFY(succeeded(test::screenshotWith({"love", toQString(scratch.path())})));
    scratch.write("main.lua", "local level = require('levels.class_x').load()\n"
                              "local world, objects = level.world, level.objects\n"
                              "local found = world:standingIn(-1, -1, 99, 2)\n"
                              "for index = #found, 1, -1 do io.write(world:nameOf(found[index]), '|') end\n"
                              "io.write(world:position(objects.u6728), ' ', world:position(objects.twin_2), "
                              "' ', (world:position(objects.a_b_c)))\n"
                              "love.event.quit(level.animations.a_b_c.a_b_c and level.motions.end_ and "
                              "level.layers._1_a and 0 or 1)\n");
    QCOMPARE(test::runToEnd("love", {toQString(scratch.path())}).value_or("failed"), oddOutput());
}

void TestGameProjects::runtimeExposesNoThirdPartySymbols()
{
    const QString symbols =
        test::runToEnd("nm", {"-gC", toQString(*test::installedRuntime() / "lib/libdiorama_runtime.a")})
            .value();
    QVERIFY(symbols.contains("diorama::game::World::draw"));
    QVERIFY(!symbols.contains(QRegularExpression(" stbi?_| gl[A-Z]|[ <(]glm::")));
}

void TestGameProjects::exampleIsPlayedAlikeInBothLanguages()
{
    std::vector<QJsonObject> ends;
    for (const ExportLanguage language : {ExportLanguage::Cpp, ExportLanguage::Lua}) {
        const test::Scratch scratch;
        const Result<QString> played = test::playExample(language, scratch.path(), 240);
        QVERIFY(succeeded(played));
        QJsonObject& end = ends.emplace_back(QJsonDocument::fromJson(played->toUtf8()).object());
        end.remove("updateMs");
        QVERIFY2(end["x"].toDouble() > 300 && end["y"].toDouble() > 300 && end["cut"].toInt() > 20,
                 qPrintable(*played));
        QVERIFY2(end["grass"].toInt() < 30000 - 20 && end["grass"].toInt() + end["cut"].toInt() >= 30000,
                 qPrintable(*played));
    }
    QCOMPARE(ends[0], ends[1]);
}

void TestGameProjects::cppSnippetsRun()
{
    const test::Scratch scratch;
    exportTo(scratch, exampleScene(), "woods", ExportLanguage::Cpp);
    const QStringList snippets = snippetsOf("docs/cpp.md", "cpp");
    QVERIFY(snippets.size() > 5);
    scratch.write("CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.18)\nproject(manual "
                  "CXX)\nfind_package(diorama)\nfind_package(glfw3)\n"
                  "add_executable(manual manual.cpp)\ninclude_directories(.)\ntarget_link_libraries(manual "
                  "diorama::runtime glfw)\n");
    scratch.write("manual.cpp",
                  (snippets[0] +
                   "#include <GLFW/glfw3.h>\nvoid drawMyParticles() {}\nint main() {\nglfwInit();\n"
                   "glfwMakeContextCurrent(glfwCreateWindow(1280, 720, \"\", nullptr, nullptr));\n" +
                   snippets.mid(1).join("") + "return world.draw() ? 0 : 1;\n}\n")
                      .toStdString());
    QVERIFY(succeeded(test::buildProject(scratch.path(), scratch.path("build"), {installedPrefix()})));
    QVERIFY(succeeded(test::runToEnd("cmake", {"-E", "chdir", toQString(scratch.path()), "build/manual"})));
}

void TestGameProjects::luaSnippetsRun()
{
    const test::Scratch scratch;
    exportTo(scratch, exampleScene(), "woods", ExportLanguage::Lua);
    const QStringList snippets = snippetsOf("docs/lua.md", "lua");
    QVERIFY(snippets.size() > 5);
    scratch.write("main.lua", ("function love.errorhandler(reason) print(reason) os.exit(1) end\n"
                               "love.window.setMode(1280, 720)\nlocal function drawMyParticles() end\n" +
                               snippets.join("") + "love.update(0.016)\nlove.draw()\nlove.event.quit()\n")
                                  .toStdString());
    QVERIFY(succeeded(test::runToEnd("love", {toQString(scratch.path())})));
}

QTEST_GUILESS_MAIN(TestGameProjects)
#include "test_game_projects.moc"
