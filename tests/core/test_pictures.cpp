#include "core/art/codecs/texel_format.h"
#include "core/art/page_file.h"
#include "core/level/page_ktx.h"
#include "core/support/files.h"
#include "tests/support/art.h"
#include "tests/support/paths.h"
#include "tests/support/picture_files.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"

#include <QBuffer>
#include <QImageReader>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <random>

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr Color kGreen{0, 255, 0};

std::string fixture(const std::string& name)
{
    return readFile(dataPath("pictures/" + name)).value();
}

Picture firstFrame(std::string_view bytes)
{
    Result<PictureFile> file = decodePictureFile(bytes);
    if (!file)
        qWarning("%s", file.error().str().c_str());
    return file ? file->frames.front() : Picture();
}

QString errorOf(std::string_view bytes)
{
    const Result<PictureFile> file = decodePictureFile(bytes);
    return file ? QString() : QString::fromStdString(file.error().str());
}

double rootMeanSquare(const Picture& a, const Picture& b)
{
    if (a.rect() != b.rect())
        return 1;
    double sum = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        sum += std::pow((a.pixels[index] - b.pixels[index]) / 255.0, 2);
    return std::sqrt(sum / double(a.pixels.size()));
}

void addCorpusRows(const std::filesystem::path& folder, const std::vector<std::string>& extensions)
{
    QTest::addColumn<QString>("file");
    const std::vector<std::filesystem::path> files = corpusFiles(folder, extensions);
    if (files.empty())
        QSKIP("The corpus is absent.");
    for (const std::filesystem::path& file : files)
        QTest::newRow(utf8(file.parent_path().filename() / file.filename()).c_str()) << toQString(file);
}

} // namespace

class TestPictures : public QObject {
    Q_OBJECT

private slots:
    void readsEachFormat_data()
    {
        QTest::addColumn<int>("tolerance");
        for (const char* name : {"blocks.png", "blocks-interlaced-16.png", "blocks-palette.png", "blocks.gif",
                                 "blocks.webp", "blocks.bmp", "blocks-rle.bmp", "blocks-rle.tga"})
            QTest::newRow(name) << 0;
        QTest::newRow("blocks-cmyk.jpg") << 4;
    }
    void readsEachFormat()
    {
        QFETCH(int, tolerance);
        const Picture expected = fromImage(QImage(toQString(dataPath("pictures/blocks.png"))));
        QCOMPARE(differingPixels(firstFrame(fixture(QTest::currentDataTag())), expected, tolerance), 0);
    }

    void readsFourBitRunsInBmp()
    {
        const std::string header = "BM" + words({0, 0, 62, 40, 5, 2, 1 | 4 << 16, 2, 0, 0, 0, 2, 0});
        // Red, blue, red, blue, red; a jump of two; three blue ones given outright.
        const std::string runs("\5\1\0\0\0\2\2\0\0\3\x11\x10\0\1", 14);
        const Picture picture = firstFrame(header + words({0xFF0000, 0x0000FF}) + runs);
        QCOMPARE(picture.color(0, 1), kRed);
        QCOMPARE(picture.color(3, 1), kBlue);
        QCOMPARE(picture.color(1, 0).a, 0);
        QCOMPARE(picture.color(4, 0), kBlue);
    }

    void writesPngThatQtReads()
    {
        Picture picture = noisePicture(37, 11, 3);
        picture.setColor(5, 5, {10, 20, 30, 40});
        QCOMPARE(fromImage(QImage::fromData(QByteArray::fromStdString(encodePng(picture)))), picture);
    }

    void turnsJpegAsExifSays()
    {
        for (int orientation = 1; orientation <= 8; ++orientation) {
            QByteArray bytes = QByteArray::fromStdString(jpegOf(noisePicture(16, 8, 2), orientation));
            QBuffer buffer(&bytes);
            QImageReader reader(&buffer);
            reader.setAutoTransform(true);
            const Picture ours = firstFrame(bytes.toStdString());
            QCOMPARE(ours.width, orientation <= 4 ? 16 : 8);
            QCOMPARE(differingPixels(ours, fromImage(reader.read()), 2), 0);
        }
    }

    void animatedGifFollowsDisposalsAndDelays()
    {
        const std::shared_ptr<const Sheet> sheet = sheetAt(dataPath("pictures/disposals.gif"));
        const FrameAnimation& animation = sheet->animations.at("default");
        QCOMPARE(animation.frames, (std::vector<Symbol>{"0", "1", "2", "3"}));
        QCOMPARE(animation.durations, (std::vector<double>{50, 200, 100, 300}));
        QCOMPARE(looseFrame(*sheet, "1").color(1, 1), kBlue);
        QCOMPARE(looseFrame(*sheet, "2").color(1, 1), kRed);
        QCOMPARE(looseFrame(*sheet, "2").color(3, 3), kGreen);
        QCOMPARE(looseFrame(*sheet, "3").color(3, 3).a, 0);
    }

    void animatedWebpBecomesAnAnimation()
    {
        const std::shared_ptr<const Sheet> sheet = sheetAt(dataPath("pictures/two-frames.webp"));
        QCOMPARE(sheet->animations.at("default").durations, (std::vector<double>{50, 200}));
        QCOMPARE(looseFrame(*sheet, "1"), solidPicture(4, 4, kBlue));
    }

    void honoursOrientationAndTheFlipSetting_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("redOnTop");
        QTest::addColumn<bool>("stated");
        const auto row = [](const char* name, const std::string& bytes, bool redOnTop, bool stated) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << redOnTop << stated;
        };
        row("ktx down", ktx1File(kBc1, 4, 8, redThenBlue(), "S=r,T=d"), true, true);
        row("ktx up", ktx1File(kBc1, 4, 8, redThenBlue(), "S=r,T=u"), false, true);
        row("ktx sRGB", ktx1File(0x8C4D, 4, 8, redThenBlue()), true, false);
        row("ktx2 up", ktx2File(134, redThenBlue(), 2, "ru"), false, true);
        row("ktx2 zstd", ktx2File(134, zstdStored(redThenBlue()), 2, "rd", 2, 16), true, true);
        row("ktx2 zlib",
            ktx2File(134, qCompress(QByteArray::fromStdString(redThenBlue())).mid(4).toStdString(), 2, "", 3,
                     16),
            true, false);
        row("pvr up", pvrFile(7, redThenBlue(), true), false, true);
        row("pvr astc", pvrFile(27, astcBlock(kRed) + astcBlock(kBlue)), true, false);
        row("pvr bc3", pvrFile(11, words({0xFFFF, 0, 0xF800, 0, 0xFFFF, 0, 0x001F, 0}), false), true, true);
        row("astc", astcFile(), true, false);
    }
    void honoursOrientationAndTheFlipSetting()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, redOnTop);
        QFETCH(bool, stated);
        const Scratch scratch;
        const std::filesystem::path file = scratch.write("a.KTX", bytes.toStdString());
        for (const bool flip : {false, true}) {
            const std::shared_ptr<const Sheet> sheet = sheetAt(file, {.flipY = flip});
            const bool red = redOnTop != (flip && !stated);
            QCOMPARE(looseFrame(*sheet, {}).color(3, 0), red ? kRed : kBlue);
            QCOMPARE(looseFrame(*sheet, {}).color(0, 7), red ? kBlue : kRed);
            QVERIFY(!sheet->pages.front()->compressed.empty());
        }
    }

    void convertsLinearLight()
    {
        const Picture grey = solidPicture(4, 8, {55, 55, 55, 55});
        const std::string level(grey.pixels.begin(), grey.pixels.end());
        QCOMPARE(firstFrame(ktx2File(43, level)).color(0, 0), (Color{55, 55, 55, 55}));
        QCOMPARE(firstFrame(ktx2File(37, level, 1)).color(0, 0), (Color{128, 128, 128, 55}));
    }

    void readsPvrtc()
    {
        // Every block has opaque red and blue, and its rows of pixels go from the one to the other.
        const std::string block = words({0xFFAA5500, 0x801F'FC00});
        const Picture picture = firstFrame(pvrFile(3, block + block + block + block, {}, 8));
        QCOMPARE(picture.color(5, 4), kRed);
        QCOMPARE(picture.color(2, 1), (Color{159, 0, 95}));
        QCOMPARE(picture.color(7, 7), kBlue);
    }

    void namesAFormatThatItLacks()
    {
        QVERIFY(errorOf(ktx2File(0, "x")).contains("Basis Universal, is not supported; save it as BC1, BC3"));
        QVERIFY(errorOf(ktx1File(0x8E8C, 4, 4, std::string(16, 0))).contains("BC7"));
        QVERIFY(errorOf(pvrFile(4, std::string(64, 0))).contains("PVRTC2"));
        QVERIFY(errorOf("just some text").contains("not a picture in a known format"));
    }

    void refusesHugeSizes()
    {
        QVERIFY(errorOf(ktx1File(kBc1, 100000, 4, "abcd")).contains("limit is 16384"));
        QVERIFY(errorOf("BM" + words({0, 0, 54, 40, 20000, 20000, 1 | 24 << 16, 0, 0, 0, 0, 0, 0, 0}))
                    .contains("limit is 16384"));
        QVERIFY(
            errorOf(fixture("disposals.gif").replace(6, 4, "\xff\xff\xff\xff")).contains("limit is 16384"));
        QVERIFY(errorOf(encodePng(Picture::blank(16385, 1))).contains("limit is 16384"));
    }

    void cutOffFilesFail()
    {
        for (const auto& [name, bytes] : oneOfEachFormat()) {
            const Picture whole = firstFrame(bytes);
            QVERIFY2(whole.width > 0, name.c_str());
            QVERIFY2(errorOf(bytes.substr(0, bytes.size() * 3 / 4)).contains("cut off"), name.c_str());
            // Only a trailer may be lost.
            for (std::size_t size = 0; size < bytes.size(); ++size) {
                const Result<PictureFile> cut = decodePictureFile(bytes.substr(0, size));
                QVERIFY2(!cut || cut->frames.front() == whole,
                         (name + " at " + std::to_string(size)).c_str());
            }
        }
    }

    void damagedFilesFailOrGiveWholePictures()
    {
        std::mt19937 random(1);
        for (const auto& [name, bytes] : oneOfEachFormat()) {
            for (int round = 0; round < 400; ++round) {
                std::string damaged = bytes;
                damaged[random() % damaged.size()] ^= char(1 << random() % 8);
                const Result<PictureFile> file = decodePictureFile(damaged);
                QVERIFY2(file ? std::ssize(file->frames.at(0).pixels) == file->frames[0].rect().area() * 4
                              : !file.error().message.empty(),
                         name.c_str());
            }
        }
        std::string png = fixture("blocks.png");
        png[png.find("IDAT") + 12] ^= 1;
        QVERIFY(errorOf(png).contains("cannot read this PNG picture"));
    }

    void exportsPagesThatReadBack()
    {
        Picture art = Picture::blank(40, 200);
        for (int y = 0; y < art.height; ++y)
            paste(art, solidPicture(32, 1, {std::uint8_t(y), 20, 0, 220}), 0, y);
        const Page page{art.width, art.height, TextureFilter::Linear, art.pixels};
        QCOMPARE(firstFrame(encodePage(page, ExportPictures::Png).value()), art);
        for (const ExportPictures format : {ExportPictures::Bc3, ExportPictures::Astc}) {
            const std::string bytes = encodePage(page, format).value();
            QCOMPARE(differingPixels(firstFrame(bytes), art, 6), 0);
            QVERIFY(decodePictureFile(bytes)->premultiplied);
            const Page loaded = pageFromKtx(bytes, TextureFilter::Linear).value_or(Page{});
            QCOMPARE(loaded.compressed.format, format == ExportPictures::Bc3 ? 0x83F3U : 0x93B0U);
            QCOMPARE(loaded.compressed.levels.size(), 8U);
            QVERIFY(!encodePage(page, format, [](double) { return false; }));
        }
    }

    void corpusPicturesMatchImageMagick_data() { addCorpusRows("images", pictureExtensions()); }
    void corpusPicturesMatchImageMagick()
    {
        QFETCH(QString, file);
        if (QStandardPaths::findExecutable("convert").isEmpty())
            QSKIP("ImageMagick is absent.");
        // This one says that its fourth byte is not alpha, which ImageMagick overlooks.
        const QString alpha = file.endsWith("utc32.tga") ? "opaque" : "set";
        QProcess convert;
        convert.start("convert", {file, "-set", "colorspace", "sRGB", "-auto-orient", "-background", "none",
                                  "-coalesce", "-alpha", alpha, "-depth", "8", "rgba:-"});
        QVERIFY(convert.waitForFinished());
        const QByteArray bytes = convert.readAllStandardOutput();
        const Result<PictureFile> ours = readPictureFile(file.toStdString());
        QVERIFY2(ours, ours ? "" : ours.error().str().c_str());
        const char* next = bytes.constData();
        QCOMPARE(std::size_t(bytes.size()), ours->frames.size() * ours->frames.front().pixels.size());
        for (const Picture& frame : ours->frames) {
            const Picture theirs{frame.width, frame.height, {next, next + frame.pixels.size()}};
            next += frame.pixels.size();
            // Decoders round 16 bits to 8 differently.
            QCOMPARE(differingPixels(premultipliedCopy(frame), premultipliedCopy(theirs), 1), 0);
        }
    }

    void corpusCompressedPicturesResembleTheirSources_data()
    {
        addCorpusRows("compressed", {".ktx", ".ktx2", ".pvr"});
    }
    void corpusCompressedPicturesResembleTheirSources()
    {
        QFETCH(QString, file);
        // An old astcenc wrote this one bottom row first, and the format cannot say so.
        const auto sheet = readSheet(file.toStdString(), {.flipY = file.endsWith("example-astc.pvr")});
        if (file.endsWith("etc1s.ktx2")) {
            QVERIFY(!sheet && sheet.error().str().find("Basis Universal") != std::string::npos);
            return;
        }
        QVERIFY2(sheet, sheet ? "" : sheet.error().str().c_str());
        Picture source;
        if (file.contains("bricks"))
            source = fromImage(QImage(toQString(corpusPath("compressed/ktx1-bricks/example.png"))));
        else if (file.contains("flower"))
            source = {66, 66, {}};
        else
            source = fromImage(QImage(QString(file).replace("ktx2/2d_", "source/").replace(".ktx2", ".png")));
        if (source.pixels.empty()) {
            const std::string plain = readFile(corpusPath("compressed/ktx1-flower/test.RGBA8.ktx")).value();
            source.pixels.assign(plain.end() - source.rect().area() * 4, plain.end());
        }
        const Picture ours = looseFrame(**sheet, {});
        const double error = rootMeanSquare(ours, source);
        flipVertically(source);
        qInfo("RMS %.3f, upside down %.3f", error, rootMeanSquare(ours, source));
        QVERIFY(error < rootMeanSquare(ours, source) / 2);
    }
};

QTEST_GUILESS_MAIN(TestPictures)
#include "test_pictures.moc"
