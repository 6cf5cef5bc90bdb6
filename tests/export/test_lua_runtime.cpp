#include "tests/export/runtime_stage.h"
#include "tests/support/app/exported_game.h"
#include "tests/support/forged_level.h"
#include "tests/support/pictures.h"
#include "tests/support/random_scenes.h"

#include <QTest>

using namespace diorama;
using test::RuntimeStage;

namespace {

/// Runs a module of tests/export/lua, or `script` under that name, in the stage's export.
Result<QString> runLua(const RuntimeStage& stage, const QString& module, const QString& script = {})
{
    copy(test::sourcePath("tests/export/lua"), stage.folder.path(),
         std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
    if (!script.isEmpty())
        stage.folder.write(module.toStdString() + ".lua",
                           ("return function()\n" + script + "\nend").toStdString());
    return test::runToEnd("love", {test::toQString(stage.folder.path()), module});
}

/// Makes random changes to a C++ world, and writes the Lua that makes the same.
class Twins {
public:
    Twins(game::World& world, std::uint64_t seed) : world_(world), random_(seed)
    {
        world_.standingIn({-1e6, -1e6, 2e6, 2e6}, sprites_);
    }

    void change()
    {
        const int index = random_.below(sprites_.size());
        const game::Sprite sprite = sprites_[index];
        const QString lua = QString("sprites[%1]").arg(index + 1);
        const game::Vec2 place{random_.between(-100, 500, 0), random_.between(-100, 400, 0)};
        const QString placeText = QString("%1, %2").arg(place.x).arg(place.y);
        const std::string frame = "f0" + std::to_string(random_.below(10));
        const QString frameText = QString("world:findFrame('art', '%1')").arg(frame.c_str());
        const bool either = random_.below(2) == 0;
        const int layer = random_.below(world_.layers().size());
        const char* motion = either ? "wobble" : "fly";
        const auto agree = [&](bool done, const QString& call) {
            script += QString("assert(world:%1 == %2)\n").arg(call, done ? "true" : "false");
        };

        switch (random_.below(9)) {
        case 0:
            return agree(world_.setPosition(sprite, place), "setPosition(" + lua + ", " + placeText + ")");
        case 1:
            return agree(world_.setFrame(sprite, world_.findFrame("art", frame)),
                         "setFrame(" + lua + ", " + frameText + ")");
        case 2:
            return agree(world_.play(sprite, world_.findAnimation("art", "stumble"),
                                     either ? game::Repeat::Once : game::Repeat::Loop),
                         "play(" + lua + ", level.animations.art.stumble, " +
                             (either ? "'once')" : "'loop')"));
        case 3:
            return agree(world_.playMotion(sprite, world_.findMotion(motion)),
                         "playMotion(" + lua + ", level.motions." + motion + ")");
        case 4: return agree(world_.stopMotion(sprite), "stopMotion(" + lua + ")");
        case 5:
            return agree(world_.setVisible(sprite, either),
                         "setVisible(" + lua + (either ? ", true)" : ", false)"));
        case 6: return agree(world_.remove(sprite), "remove(" + lua + ")");
        case 7: return restyle(sprite, lua);
        default:
            sprites_.push_back(world_.spawn(world_.layers()[layer], world_.findFrame("art", frame), place));
            script += QString("table.insert(sprites, world:spawn(world:layers()[%1], %2, %3))\n")
                          .arg(layer + 1)
                          .arg(frameText, placeText);
        }
    }

    void drawFrame(bool moving)
    {
        if (moving)
            world_.setCamera({random_.between(-60, 160), random_.between(-60, 120), random_.between(0.7, 1.3),
                              random_.between(-0.3, 0.3)});
        world_.setTime(world_.time() + 131);
        world_.draw();
        const game::Camera camera = world_.camera();
        script += QString("world:setTime(%1) world:draw(%2, %3, %4, %5)\n")
                      .arg(world_.time())
                      .arg(camera.x)
                      .arg(camera.y)
                      .arg(camera.zoom)
                      .arg(camera.rotation);
    }

    QString script = "local level = assert(require('levels.yard').load())\n"
                     "local world = level.world\n"
                     "local sprites = world:standingIn(-1e6, -1e6, 2e6, 2e6)\n";

private:
    void restyle(game::Sprite sprite, const QString& lua)
    {
        game::Properties to = world_.get(sprite).value_or(game::Properties{});
        to.rotation = static_cast<float>(random_.between(-3, 3));
        to.scaleX = static_cast<float>(random_.between(-3, 3));
        to.alpha = static_cast<float>(random_.between(0.3, 1));
        to.bend = static_cast<float>(random_.between(-1, 1));
        to.originY = static_cast<float>(random_.between(-1, 2));
        to.scrollFactorY = random_.between(0, 2);
        to.tint = {255, 51, 0};
        to.tintMode = game::TintMode::Screen;
        world_.set(sprite, to);
        script += QString("world:set(%1, {rotation = %2, scaleX = %3, alpha = %4, bend = %5, originY = %6, "
                          "scrollFactorY = %7, tint = {1, 0.2, 0}, tintMode = 'screen'})\n")
                      .arg(lua)
                      .arg(to.rotation)
                      .arg(to.scaleX)
                      .arg(to.alpha)
                      .arg(to.bend)
                      .arg(*to.originY)
                      .arg(to.scrollFactorY);
    }

    game::World& world_;
    test::SeededRandom random_;
    std::vector<game::Sprite> sprites_;
};

} // namespace

class TestLuaRuntime : public QObject {
    Q_OBJECT

private slots:
    void worldTestsPass();
    void changesDrawAsInCpp_data();
    void changesDrawAsInCpp();
    void forgedLevelsAreRefusedAsInCpp();
};

void TestLuaRuntime::worldTestsPass()
{
    const Result<QString> run = runLua(RuntimeStage(), "world_tests");
    QVERIFY2(run, run ? "" : run.error().str().c_str());
}

void TestLuaRuntime::changesDrawAsInCpp_data()
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= 3; ++seed)
        QTest::addRow("%d", seed) << seed;
}

void TestLuaRuntime::changesDrawAsInCpp()
{
    QFETCH(int, seed);
    Scene scene = test::drawableScene(seed, 200);
    scene.motions["fly"] = test::yardScene().motions.at("fly");
    RuntimeStage stage(scene);
    Twins twins(stage.world, seed);
    for (int frame = 0; frame < 16; ++frame) {
        for (int change = 0; change < 30; ++change)
            twins.change();
        twins.drawFrame(frame < 10);
    }
    std::vector<game::Sprite> found;
    stage.world.spritesIn({-50, -50, 420, 340}, found);
    QVERIFY(found.size() > 5);

    const Result<QString> run = runLua(
        stage, "twin",
        twins.script +
            QString("require('check').equal(#world:spritesIn(-50, -50, 420, 340), %1)\n"
                    "local shot = love.filesystem.getSource() .. '/shot.png'\n"
                    "require('diorama.starter').runOffscreen(world, {size = {320, 240}, screenshot = shot})")
                .arg(found.size()));
    QVERIFY2(run, run ? "" : run.error().str().c_str());
    QCOMPARE_LE(test::differingPixels(readPicture(stage.folder.path("shot.png")).value(), stage.shoot()),
                test::kMatchingPixels);
}

void TestLuaRuntime::forgedLevelsAreRefusedAsInCpp()
{
    RuntimeStage stage(test::drawableScene(2, 20));
    const std::string bytes = stage.folder.read("levels/yard.level");
    QString script = "local load = require('diorama').load\n";
    int refused = 0;
    for (std::size_t at = sizeof(LevelFileHeader); at < bytes.size(); at += 36) {
        const std::string forged = test::forgedLevel(bytes, at);
        const std::string name = "levels/" + std::to_string(at) + ".level";
        if (!stage.world.load(utf8(stage.folder.write(name, forged)))) {
            script += QString("assert(not load('%1'), '%1')\n").arg(name.c_str());
            ++refused;
        }
    }
    QVERIFY(refused > 20);
    const Result<QString> run = runLua(stage, "forged", script);
    QVERIFY2(run, run ? "" : run.error().str().c_str());
}

QTEST_GUILESS_MAIN(TestLuaRuntime)
#include "test_lua_runtime.moc"
