#include "core/art/art_source.h"
#include "core/art/pack.h"
#include "core/art/packing/rect_packer.h"
#include "core/support/files.h"
#include "tests/support/art.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <bit>

using namespace diorama;
using namespace diorama::test;
namespace fs = std::filesystem;

namespace {

/// Forty pictures under in/, some with clear borders and soft pixels, and one blank.
std::map<std::string, Picture> writePictures(const Scratch& scratch)
{
    std::map<std::string, Picture> pictures{{"blank", Picture::blank(6, 6)}};
    for (int index = 1; index < 40; ++index) {
        Picture art = noisePicture(3 + index * 7 % 29, 2 + index * 11 % 17, index);
        art.setColor(1, 1, {200, 100, 50, 3});
        pictures[(index % 2 ? "木 \"" : "deep/") + std::to_string(index)] =
            framed(art, index % 3, index % 4, art.width + index % 3 * 2, art.height + index % 4);
    }
    for (const auto& [name, picture] : pictures)
        scratch.write("in/" + name + ".png", encodePng(picture));
    return pictures;
}

ArtSource sourceAt(const fs::path& file)
{
    std::vector<FileStamp> files;
    return readArtSource({utf8(absolutePath(file))}, files).value();
}

/// With straight alpha, so that no rounding hides a difference.
std::map<std::string, Picture> framesOf(const ArtSource& source)
{
    std::map<std::string, Picture> frames;
    for (const AtlasFrame& frame : source.frames) {
        Picture& picture = frames[frame.name] =
            framed(source.cutOut(frame), int(frame.offset.x), int(frame.offset.y), int(frame.size.x),
                   int(frame.size.y));
        for (int at = 0; at < picture.rect().area(); ++at) {
            if (picture.color(at % picture.width, at / picture.width).a == 0)
                picture.setColor(at % picture.width, at / picture.width, {0, 0, 0, 0});
        }
    }
    return frames;
}

/// The least distance between two frames that are not the same pixels.
int leastGap(const ArtSource& source)
{
    int least = kMaxPictureSide;
    for (const AtlasFrame& a : source.frames) {
        for (const AtlasFrame& b : source.frames) {
            if (a.page == b.page && a.stored != b.stored)
                least = std::min(least,
                                 std::max({a.stored.x - b.stored.right(), b.stored.x - a.stored.right(),
                                           a.stored.y - b.stored.bottom(), b.stored.y - a.stored.bottom()}));
        }
    }
    return least == kMaxPictureSide ? 0 : least;
}

/// Of the pages cut down to their frames, so that a packer that rounds its pages up is not flattered.
double usedArea(const ArtSource& source)
{
    std::vector<Box> pages(source.pages.size());
    for (const AtlasFrame& frame : source.frames)
        pages[frame.page].add(frame.stored.box());
    double area = 0;
    for (const Box& page : pages)
        area += page.size().x * page.size().y;
    return area;
}

} // namespace

class TestPack : public QObject {
    Q_OBJECT

private slots:
    void everyFrameComesBack_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("number");
        for (const Property<PackOptions>& property : propertiesOf<PackOptions>())
            QTest::newRow(property.key) << property.key << (property.range.min == 0 ? 3.0 : 50.0);
    }
    void everyFrameComesBack()
    {
        QFETCH(QString, key);
        QFETCH(double, number);
        PackOptions options{.rotate = true};
        const Property<PackOptions>& property = *findProperty<PackOptions>(key.toStdString());
        property.set(options, property.kind == Kind::Flag ? Value(!std::get<bool>(property.get(options)))
                                                          : Value(number));

        const Scratch scratch;
        std::map<std::string, Picture> expected;
        for (const auto& [name, picture] : writePictures(scratch))
            expected[name + (options.keepExtensions ? ".png" : "")] = picture;
        const PackReport report =
            packAtlas({scratch.path("in")}, scratch.path("out/a.json"), options).value();
        const ArtSource source = sourceAt(scratch.path("out/a.json"));
        QCOMPARE(framesOf(source), expected);
        QCOMPARE(leastGap(source), options.padding + 2 * options.extrude);
        QCOMPARE(report.pageSizes.size() > 1, key == "max-size");
        QCOMPARE(
            std::ranges::any_of(source.frames, [](const AtlasFrame& frame) { return frame.quarters != 0; }),
            options.rotate);
        QCOMPARE(std::ranges::any_of(source.frames,
                                     [](const AtlasFrame& frame) { return frame.offset != Point(0); }),
                 options.trim);
        for (const SourcePage& page : source.pages) {
            QVERIFY(std::max(page.picture.width, page.picture.height) <= options.maxSize);
            QVERIFY(!options.powerOfTwo || std::has_single_bit(std::uint64_t(page.picture.rect().area())));
        }
        for (const AtlasFrame& frame : source.frames) {
            const Picture& page = source.pages[frame.page].picture;
            QCOMPARE(page.color(frame.stored.x - options.extrude, frame.stored.y - options.extrude),
                     page.color(frame.stored.x, frame.stored.y));
        }
    }

    void mergesDuplicatesWhateverTheirBorders()
    {
        const Scratch scratch;
        const Picture art = noisePicture(8, 4, 1);
        scratch.write("in/a.png", encodePng(art));
        scratch.write("in/b.png", encodePng(framed(art, 3, 3, 20, 20)));
        scratch.write("in/same bytes.png", encodePng({16, 2, art.pixels}));
        for (const bool merge : {true, false}) {
            QVERIFY(packAtlas({scratch.path("in")}, scratch.path("a.json"), {.merge = merge}));
            const ArtSource source = sourceAt(scratch.path("a.json"));
            QCOMPARE(source.frames[0].stored == source.frames[1].stored, merge);
            QCOMPARE(source.frames[2].uprightSize(), glm::ivec2(16, 2));
        }
    }

    void repackingKeepsPivotsBordersAndAnimations()
    {
        const Scratch scratch;
        scratch.write("old.png", encodePng(noisePicture(8, 8, 1)));
        scratch.write(
            "old.json",
            R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "anchor": {"x": 0, "y": 1},
            "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4}}}, "animations": {"twice": ["a", "a"]}})");
        QVERIFY(packAtlas({scratch.path("old.json"), dataPath("pictures/disposals.gif")},
                          scratch.path("new.json"), {}));
        const auto sheet = sheetAt(scratch.path("new.json"));
        QCOMPARE(sheet->find("a")->shape.pivot, Point(0, 1));
        QCOMPARE(sheet->find("a")->borders, (Borders{1, 2, 3, 4}));
        QCOMPARE(sheet->frames.size(), 5U);
        QCOMPARE(sheet->animations.size(), 2U);
    }

    void packingAgainInPlaceGivesTheSameBytes()
    {
        const Scratch scratch;
        writePictures(scratch);
        QVERIFY(packAtlas({scratch.path("in")}, scratch.path("in/a.json"), {}));
        const std::string first = scratch.read("in/a.json") + scratch.read("in/a.png");
        QVERIFY(packAtlas({scratch.path("in")}, scratch.path("in/a.json"), {}));
        QCOMPARE(scratch.read("in/a.json") + scratch.read("in/a.png"), first);
    }

    void failuresWriteNothing()
    {
        const Scratch scratch;
        const fs::path hero = scratch.write("hero.png", encodePng(noisePicture(20, 8, 1)));
        const fs::path twin = scratch.write("hero.gif", scratch.read("hero.png"));
        const fs::path broken = scratch.write("broken.png", scratch.read("hero.png").substr(0, 60));
        const QStringList before = scratch.entries();
        const auto errorOf = [&](const std::vector<fs::path>& inputs, const char* output,
                                 const PackOptions& options = {}) {
            const Result<PackReport> report = packAtlas(inputs, scratch.path(output), options);
            return report ? QString() : QString::fromStdString(report.error().str());
        };
        QVERIFY(errorOf({hero}, "hero.json").contains("hero.png: the atlas would be written over this file"));
        QVERIFY(
            errorOf({hero}, "a.json", {.maxSize = 16}).contains("it is 20 x 8, and a page has room for 16"));
        QVERIFY(errorOf({hero, twin}, "a.json").contains("has a frame named \"hero\" too"));
        QVERIFY(errorOf({hero, broken}, "a.json").contains("broken.png: cannot read this PNG picture"));
        QVERIFY(errorOf({scratch.path("absent.png")}, "a.json").contains("absent.png"));
        QVERIFY(errorOf({hero}, "a.png").contains("must end in .json"));
        QVERIFY(!packAtlas({hero}, scratch.path("a.json"), {}, [](double share) { return share < 0.9; }));
        QCOMPARE(scratch.entries(), before);
    }

    void thousandsOfRectanglesPackTightlyWithoutOverlap()
    {
        std::vector<glm::ivec2> sizes;
        sizes.reserve(2000);
        for (int index = 0; index < 2000; ++index)
            sizes.emplace_back(8 + index * 37 % 61, 8 + index * 53 % 67);
        const RectPacking packing = packRects(sizes, {.maxSide = 4096, .mayTurn = true});
        QCOMPARE(packing.pageSizes.size(), 1U);
        const PixelRect page{0, 0, packing.pageSizes[0].x, packing.pageSizes[0].y};
        std::int64_t area = 0;
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            const PixelRect& rect = packing.rects[index].rect;
            area += rect.area();
            QVERIFY(page.contains(rect));
            QVERIFY(
                std::all_of(packing.rects.begin(), packing.rects.begin() + int(index),
                            [&](const PackedRect& other) { return rect.intersected(other.rect).empty(); }));
        }
        QVERIFY(double(area) > 0.95 * double(page.area()));
    }

    void corpusAtlasesRepackWithinFivePercent_data()
    {
        QTest::addColumn<QString>("file");
        for (const fs::path& file : corpusFiles("atlases", {".json", ".xml", ".atlas", ".atlas.txt"}))
            QTest::newRow(utf8(file.parent_path().filename() / file.filename()).c_str()) << toQString(file);
        if (!fs::exists(corpusPath("atlases")))
            QSKIP("The corpus is absent.");
    }
    void corpusAtlasesRepackWithinFivePercent()
    {
        QFETCH(QString, file);
        ArtSource theirs = sourceAt(file.toStdString());
        // Its slices are parts of the one frame that Aseprite packed.
        if (file.endsWith("faces.json"))
            theirs.frames.resize(1);
        const Scratch scratch;
        const std::map<std::string, Picture> frames = framesOf(theirs);
        for (const auto& [name, picture] : frames)
            scratch.write("in/" + name + ".png", encodePng(picture));
        const int padding = std::max(0, leastGap(theirs));
        for (const bool rotate : {false, true}) {
            QVERIFY(packAtlas({scratch.path("in")}, scratch.path("a.json"),
                              {.rotate = rotate, .padding = padding}));
            const ArtSource ours = sourceAt(scratch.path("a.json"));
            QCOMPARE(framesOf(ours), frames);
            qInfo("padding %d, %.3f of their area", padding, usedArea(ours) / usedArea(theirs));
            QVERIFY(usedArea(ours) <= 1.05 * usedArea(theirs));
        }
    }
};

QTEST_GUILESS_MAIN(TestPack)
#include "test_pack.moc"
