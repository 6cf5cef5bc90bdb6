#include "core/edit/document.h"
#include "core/prefab/differences.h"
#include "core/prefab/member_ids.h"
#include "core/prefab/parameters.h"
#include "core/prefab/prefab_edits.h"
#include "core/scene/object_ids.h"
#include "core/scene/properties.h"
#include "tests/core/prefab_checks.h"

#include <QElapsedTimer>
#include <QTest>

#include <random>

using namespace diorama;
using namespace diorama::test;

class TestPrefabs : public QObject {
    Q_OBJECT

private slots:
    void idsFormAGroup();
    void instancesExpandWithArgumentsThroughNesting();
    void referencesStayInsideEachInstance();
    void variantsInheritAndOverride();
    void onlyOverridesAreSaved();
    void everyPropertyCanBeOverridden();
    void randomEditsSurviveSaving();
    void instancesFollowAndKeepOverrides();
    void manyInstancesChangeShapeAtOnce();
    void aMissingPrefabLosesNothing();
    void anOverrideOutlivesItsMember();
    void cyclesAreNamed();
    void expansionHasALimit();
    void badInstancesHaveAPlace_data();
    void badInstancesHaveAPlace();
};

void TestPrefabs::idsFormAGroup()
{
    const ObjectId a{1};
    const ObjectId b{2};
    const ObjectId c{0xfedcba9876543210};
    QVERIFY(idWithin(idWithin(a, b), c) == idWithin(a, idWithin(b, c)));
    QVERIFY(idWithin(inverseOf(c), idWithin(c, b)) == b);
    QVERIFY(idWithin(a, b) != idWithin(b, a));
    QVERIFY(idWithin({}, c) == c);
}

void TestPrefabs::instancesExpandWithArgumentsThroughNesting()
{
    const PrefabFiles files;
    Scene scene = files.level(std::string(kCart) + R"(, {"name": "two", "prefab": "cart.prefab.json",
        "arguments": {"colour": "#00ff00", "speed": 7, "reach": 30, "flagged": true}})");
    QCOMPARE(scene.objectCount(), 18U);
    QCOMPARE(problemsOf(scene), "");
    QVERIFY(objectNamed(scene, "rim", "one").tint == kRed);
    QVERIFY(objectNamed(scene, "rim", "two").tint == kGreen);
    QCOMPARE(objectNamed(scene, "front", "two").x, 30);
    QVERIFY(objectNamed(scene, "flag", "two").visible && !objectNamed(scene, "flag", "one").visible);
    QCOMPARE(speedOf(objectNamed(scene, "two")), 7);
    QCOMPARE(objectNamed(scene, "one").alpha, 0.5F);

    const ObjectKey rim = named(scene, "rim");
    setArgument(scene, named(scene, "one"), "colour", FieldValue::of(kBlue));
    QVERIFY(scene.object(rim).tint == kBlue);
    QVERIFY(differencesOf(scene, named(scene, "one")).empty());
    setArgument(scene, named(scene, "front"), "paint", FieldValue::of(kGreen));
    QVERIFY(scene.object(rim).tint == kGreen);
    QVERIFY(files.savedAndLoaded(scene) == scene);

    setArgument(scene, named(scene, "two"), "speed", FieldValue::of(101));
    QVERIFY(problemsOf(scene).contains("/layers/0/sprites/1/arguments/speed"));
}

void TestPrefabs::referencesStayInsideEachInstance()
{
    const PrefabFiles files;
    const Scene scene =
        files.level(std::string(kCart) + R"(, {"name": "two", "prefab": "fast cart.prefab.json"})");
    for (const char* cart : {"one", "two"}) {
        const FieldValue* driver = objectNamed(scene, cart).details->parts.get<Fields>().find("driver");
        QVERIFY(findById(scene, driver->as<ObjectReference>()->id) ==
                named(scene, "body", named(scene, cart)));
    }
    QVERIFY(files.load("level.scene.json") == scene);
}

void TestPrefabs::variantsInheritAndOverride()
{
    const PrefabFiles files;
    Scene scene = files.level(
        R"({"name": "one", "prefab": "fast cart.prefab.json", "arguments": {"colour": "#00ff00"}})");
    QCOMPARE(speedOf(objectNamed(scene, "one")), 9);
    QVERIFY(objectNamed(scene, "rim", "front").tint == kGreen);
    QVERIFY(objectNamed(scene, "rim", "back").tint == kBlue);
    files.change("wheel.prefab.json", [](Scene& wheel) { wheel.edit(named(wheel, "hub")).rotation = 1; });
    refresh(scene);
    QCOMPARE(objectNamed(scene, "hub", "back").rotation, 1.0F);
}

void TestPrefabs::onlyOverridesAreSaved()
{
    const PrefabFiles files;
    Scene scene =
        files.level(R"({"name": "one", "prefab": "cart.prefab.json", "x": 100, "id": "00000000000000aa"})");
    overrideEverything(scene);
    QVERIFY(files.savedAndLoaded(scene) == scene);
    QVERIFY(*sceneFromText(*sceneToText(scene)) == scene);
    QCOMPARE(files.read("level.scene.json").c_str(), R"({
 "format": "diorama-scene",
 "version": 1,
 "textures": {
  "art": {"path": "art.png", "cellWidth": 16, "cellHeight": 16}
 },
 "layers": [
  {"name": "main", "sprites": [
   {"prefab": "cart.prefab.json", "name": "one", "x": 100, "alpha": 1, "entity": {"fields": {"cargo": "hay"}}, "order": ["0000000000000003", "0000000000000004", "0000000000000005", "0000000000000002"], "id": "00000000000000aa", "overrides": [
    {"member": "0000000000000002", "y": -10},
    {"member": "0000000000000003", "order": ["0000000000000003/0000000000000002", 0]},
    {"member": "0000000000000003/0000000000000003", "removed": true},
    {"member": "0000000000000004/0000000000000003", "tint": "#00ff00"}
   ], "sprites": [
    {"name": "lamp", "texture": "art"}
   ]}
  ]}
 ]
}
)");
}

void TestPrefabs::everyPropertyCanBeOverridden()
{
    const PrefabFiles files;
    const Scene plain = files.level(kCart);
    for (const Property<Object>& property : propertiesOf<Object>().subspan(1)) {
        Scene scene = plain;
        Object& body = scene.edit(named(scene, "body"));
        const Value before = property.get(body);
        for (const Value& value :
             {Value(false), Value(true), Value(0.25), Value(1.0), Value(kGreen), Value(std::string("other")),
              Value(ChannelValue{0.25}), Value(Playback{"other"})}) {
            const bool fits =
                value.index() == before.index() ||
                (before == Value() && (property.kind == Kind::Color) == (value == Value(kGreen)) &&
                 value.index() > 1);
            if (fits && property.get(body) == before && !property.reject(value))
                property.set(body, value);
        }
        QVERIFY2(scene != plain && files.savedAndLoaded(scene) == scene, property.key);
    }
}

void TestPrefabs::randomEditsSurviveSaving()
{
    const PrefabFiles files;
    const Scene plain = files.level(std::string(kCart) + R"(, {"prefab": "fast cart.prefab.json"})");
    const std::shared_ptr<const Prefab> wheel = PrefabLibrary().get(files.file("wheel.prefab.json"));
    for (unsigned seed = 0; seed < 100; ++seed) {
        std::mt19937 random(seed);
        Document document(plain);
        for (int step = 0; step < 8 && document.scene().objectCount() > 0; ++step) {
            document.edit("", [&](Scene& scene) {
                const Layer& layer = scene.layers().front();
                const ObjectKey key = layer.objects[random() % layer.objects.size()];
                const ObjectKey other = layer.objects[random() % layer.objects.size()];
                const Destination beside{layer.key, scene.placement(other).parent, other};
                switch (random() % 6) {
                case 0: scene.edit(key).x += 1; break;
                case 1: scene.remove({&key, 1}); break;
                case 2: scene.add(beside, {.type = ObjectType::Group}); break;
                case 3: placeInstance(scene, beside, wheel); break;
                case 4: linkOf(scene.object(key)) ? unpack(scene, key) : void(); break;
                default: key == other || scene.isInside(other, key) ? void() : scene.move({&key, 1}, beside);
                }
            });
        }
        const std::string text = *sceneToText(document.scene());
        const Scene loaded = *sceneFromText(text);
        const auto objectsOf = [](const Scene& scene) {
            return scene.extract(scene.layers().front().objects.slice(0, scene.objectCount()));
        };
        QVERIFY2(objectsOf(loaded) == objectsOf(document.scene()) && *sceneToText(loaded) == text,
                 text.c_str());
    }
}

void TestPrefabs::instancesFollowAndKeepOverrides()
{
    const PrefabFiles files;
    Scene scene = files.level(kCart);
    overrideEverything(scene);
    const ObjectKey body = named(scene, "body");
    files.change("cart.prefab.json", [](Scene& cart) {
        Object& given = cart.edit(named(cart, "body"));
        given.setChannel(Channel::Y, {-30, Animation{.amplitude = 5}});
        given.scaleX = 4;
        Object seat{.texture = "art"};
        seat.details.edit().name = "seat";
        cart.add({cart.layers().front().key, rootOf(cart)}, seat);
    });
    PrefabLibrary library;
    QVERIFY(!prefabsAreCurrent(scene, library.source()));
    refreshPrefabs(scene, library.source());
    QVERIFY(prefabsAreCurrent(scene, library.source()));
    QCOMPARE(scene.object(body).scaleX, 4.0F);
    QVERIFY(scene.object(body).channel(Channel::Y) == (ChannelValue{-10, Animation{.amplitude = 5}}));
    QVERIFY(named(scene, "seat") != kNoObject && named(scene, "lamp", named(scene, "front")) != kNoObject);
    QVERIFY(named(scene, "hub", named(scene, "front")) == kNoObject);
    QVERIFY(files.savedAndLoaded(scene) == scene);
}

void TestPrefabs::manyInstancesChangeShapeAtOnce()
{
    const PrefabFiles files;
    std::string sprites = R"({"name": "first"})";
    for (int count = 0; count < 200; ++count)
        sprites += R"(, {"prefab": "wheel.prefab.json", "sprites": [{"prefab": "wheel.prefab.json"}]})";
    Scene scene = files.level(sprites);
    QCOMPARE(scene.objectCount(), 1201U);
    const ObjectKey hub = named(scene, "hub");
    files.change("wheel.prefab.json", [](Scene& wheel) { wheel.remove(std::array{named(wheel, "rim")}); });
    refresh(scene);
    QCOMPARE(scene.objectCount(), 801U);
    QVERIFY(named(scene, "hub") == hub);
    QVERIFY(files.load("level.scene.json") == scene);
}

void TestPrefabs::aMissingPrefabLosesNothing()
{
    const PrefabFiles files;
    Scene whole = files.level(kCart);
    overrideEverything(whole);
    setArgument(whole, named(whole, "one"), "speed", FieldValue::of(5));
    whole = files.savedAndLoaded(whole);
    for (const char* file : {"cart.prefab.json", "wheel.prefab.json"}) {
        const std::string text = files.read(file);
        files.write(file, "{ broken");
        Scene open = whole;
        refresh(open);
        QVERIFY2(problemsOf(open).contains(QString(file) + ":1: broken JSON"), qPrintable(problemsOf(open)));
        std::filesystem::remove(files.path(file));
        const Scene again = files.savedAndLoaded(files.savedAndLoaded(open));
        QVERIFY(problemsOf(again).contains("/layers/0/sprites/0/prefab"));
        files.write(file, text);
        QVERIFY(files.load("level.scene.json") == whole);
        refresh(open);
        QVERIFY(open == whole);
    }
}

void TestPrefabs::anOverrideOutlivesItsMember()
{
    const PrefabFiles files;
    Scene scene = files.level(kCart);
    scene.edit(named(scene, "hub")).tint = kGreen;
    const std::string wheel = files.read("wheel.prefab.json");
    files.change("wheel.prefab.json", [](Scene& edited) { edited.remove(std::array{named(edited, "hub")}); });
    scene = files.savedAndLoaded(files.savedAndLoaded(scene));
    QVERIFY(problemsOf(scene).contains("no longer has the member 0000000000000003"));
    Scene discarded = scene;
    revertDifferences(discarded, named(scene, "one"), differencesOf(scene, named(scene, "one")));
    QCOMPARE(problemsOf(discarded), "");
    files.write("wheel.prefab.json", wheel);
    refresh(scene);
    QVERIFY(objectNamed(scene, "hub").tint == kGreen);
}

void TestPrefabs::cyclesAreNamed()
{
    const PrefabFiles files;
    const std::shared_ptr<const Prefab> fast = PrefabLibrary().get(files.file("fast cart.prefab.json"));
    const std::string chain = "wheel → fast cart → cart → wheel";
    QVERIFY(cycleThrough(*fast, files.file("wheel.prefab.json"))->str().ends_with(chain));
    QVERIFY(!cycleThrough(*fast, files.file("other.prefab.json")));
    Scene wheel = files.load("wheel.prefab.json");
    placeInstance(wheel, {wheel.layers().front().key}, fast);
    QVERIFY(saveScene(wheel, files.path("wheel.prefab.json")).error().str().ends_with(chain));

    files.write("wheel.prefab.json", test::sceneWith(R"({"prefab": "cart.prefab.json"})"));
    QVERIFY(problemsOf(files.level(kCart)).endsWith("cart → wheel → cart"));
}

void TestPrefabs::expansionHasALimit()
{
    const PrefabFiles files;
    const auto many = [](int count, int level) {
        std::string sprites = "{}";
        while (count-- > 0)
            sprites += R"(, {"prefab": ")" + std::to_string(level) + R"(.prefab.json"})";
        return sprites;
    };
    for (int level = 0; level < 30; ++level)
        files.write(std::to_string(level) + ".prefab.json",
                    test::sceneWith(many(level == 0 ? 0 : 10, level - 1)));
    QElapsedTimer timer;
    timer.start();
    for (const std::string& sprites : {many(1, 29), many(100, 5)}) {
        const Result<Scene> scene = loadScene(files.write("level.scene.json", test::sceneWith(sprites)));
        QVERIFY(!scene && QString::fromStdString(scene.error().str()).contains("more than the limit of"));
    }
    QVERIFY(PrefabLibrary().get(files.file("29.prefab.json"))->problem);
    QVERIFY(timer.elapsed() < 1000);
}

void TestPrefabs::badInstancesHaveAPlace_data()
{
    QTest::addColumn<QString>("keys");
    QTest::addColumn<QString>("message");
    QTest::newRow("key") << R"("overides": [])"
                         << R"(/overides: unknown key "overides"; did you mean "overrides"?)";
    QTest::newRow("type") << R"("type": "sprite")"
                          << "/type: an instance of a prefab is always a group";
    QTest::newRow("path") << R"("overrides": [{"member": "12/"}])"
                          << "/overrides/0/member: expected ids";
    QTest::newRow("no path") << R"("overrides": [{}])"
                             << "/overrides/0: expected the key";
    QTest::newRow("range") << R"("overrides": [{"member": "", "alpha": 2}])"
                           << "/overrides/0/alpha: expected";
    QTest::newRow("part") << R"("entity": {"tpye": "a"})"
                          << "does not fit its member: /entity/tpye: unknown key";
}

void TestPrefabs::badInstancesHaveAPlace()
{
    QFETCH(QString, keys);
    QFETCH(QString, message);
    const PrefabFiles files;
    const Result<Scene> scene =
        loadScene(files.write("level.scene.json", test::sceneWith(R"({"prefab": "cart.prefab.json", )" +
                                                                  keys.toStdString() + "}")));
    const QString said = scene ? problemsOf(*scene) : QString::fromStdString(scene.error().str());
    QVERIFY2(said.contains(message), qPrintable(said));
}

QTEST_GUILESS_MAIN(TestPrefabs)
#include "test_prefabs.moc"
