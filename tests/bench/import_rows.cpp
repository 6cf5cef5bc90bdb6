#include "tests/bench/peers.h"
#include "tests/support/paths.h"
#include "tests/support/workloads.h"

#include <cmath>
#include <fstream>
#include <random>

namespace diorama::bench {
namespace {

using test::toQString;

double timed(const QString& program, const QStringList& arguments)
{
    return millisecondsFor([&] { runProgram(program, arguments, {"QT_QPA_PLATFORM=offscreen"}); });
}

/// Both programs read the map and write it: we as a scene, Tiled in the format that it came in.
void compareImport(Run& run, const QString& label, const QString& map, const QString& format)
{
    const double ours =
        timed(toQString(test::programPath()),
              {"import", map, "-o", toQString(run.scratch.path("out.scene.json")), "--force"});
    const auto tiled = [&] {
        return timed("tiled", {"--export-map", format, map, toQString(run.scratch.path("copy"))});
    };
    run.compare(label, ours, "Tiled", run.peer("Tiled", std::size_t{1} << 25, tiled), 2);
}

constexpr const char* kJsonTail =
    R"(], "orientation": "orthogonal", "tileheight": 64, "tilewidth": 64, "type": "map",
"tilesets": [{"firstgid": 1, "name": "trees", "image": "trees.png", "tileheight": 64, "tilewidth": 64, "tilecount": 8}]})";

void importObjects(Run& run)
{
    const Scene scene = test::plainSprites(run.count);
    compareImport(run, "TMX", tiledFile(run, scene), "tmx");

    std::ofstream json(run.scratch.path("objects.json"));
    json
        << R"({"width": 20, "height": 12, "layers": [{"type": "objectgroup", "draworder": "index", "objects": [)";
    int id = 0;
    scene.layers().front().objects.forEach([&](ObjectKey key) {
        const Object& sprite = scene.object(key);
        json << (id > 0 ? ",\n" : "") << R"({"gid":)" << id % 8 + 1 << R"(,"height":64,"id":)" << id + 1
             << R"(,"name":"","rotation":0,"type":"","visible":true,"width":64,"x":)"
             << formatNumber(sprite.x) << R"(,"y":)" << formatNumber(sprite.y) << '}';
        ++id;
    });
    json << "]}" << kJsonTail << std::flush;
    compareImport(run, "JSON", toQString(run.scratch.path("objects.json")), "json");
}

void importTiles(Run& run)
{
    const auto side = static_cast<std::size_t>(std::sqrt(run.count));
    const std::string sideText = std::to_string(side);
    std::filesystem::copy(test::dataPath("workloads/trees.png"), run.scratch.path());
    std::minstd_rand random(1);
    std::vector<std::uint32_t> gids(side * side);
    std::string csv;
    for (std::uint32_t& gid : gids) {
        gid = random() % 8 + 1;
        csv += std::to_string(gid) + ',';
    }
    csv.pop_back();
    // Qt puts the size before the zlib stream.
    const QByteArray packed =
        qCompress(reinterpret_cast<const uchar*>(gids.data()), std::ssize(gids) * 4).mid(4);

    const auto tmx = [&](const std::string& data) {
        const std::string size = "width='" + sideText + "' height='" + sideText + "'";
        return toQString(run.scratch.write(
            "tiles.tmx", "<map orientation='orthogonal' tilewidth='64' tileheight='64' " + size +
                             "><tileset firstgid='1' name='trees' tilewidth='64' tileheight='64'>"
                             "<image source='trees.png'/></tileset><layer " +
                             size + "><data " + data + "</data></layer></map>"));
    };
    compareImport(run, "TMX, CSV", tmx("encoding='csv'>" + csv), "tmx");
    compareImport(run, "TMX, zlib",
                  tmx("encoding='base64' compression='zlib'>" + packed.toBase64().toStdString()), "tmx");
    const std::string size = "\"width\": " + sideText + ", \"height\": " + sideText;
    const std::string json = "{" + size + R"(, "layers": [{"type": "tilelayer", )" + size + ", \"data\": [" +
                             csv + "]}" + kJsonTail;
    compareImport(run, "JSON", toQString(run.scratch.write("tiles.json", json)), "json");
}

} // namespace

std::vector<Row> importRows()
{
    return {
        {"import-objects", "import a Tiled map of tile objects", 1'000'000, importObjects, 3000},
        {"import-tiles", "import a square Tiled map of random tiles", std::size_t{4096} * 4096, importTiles,
         150},
    };
}

} // namespace diorama::bench
