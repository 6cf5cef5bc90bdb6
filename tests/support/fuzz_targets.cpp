#include "tests/support/fuzz_targets.h"

#include "core/art/art_library.h"
#include "core/art/atlas.h"
#include "core/art/picture_file.h"
#include "core/export/export.h"
#include "core/io/scene_file.h"
#include "core/level/checksum.h"
#include "core/level/level_file.h"
#include "core/level/page_ktx.h"
#include "core/level/visible_list.h"
#include "core/support/files.h"
#include "core/text/glyph_ink.h"
#include "core/text/text_layout.h"
#include "tests/support/paths.h"
#include "tests/support/picture_files.h"
#include "tests/support/scratch.h"

#include <set>

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

void promise(bool kept, const char* what)
{
    if (!kept)
        qFatal("Broken promise: %s", what);
}

std::set<fs::path> fixturesEndingIn(const fs::path& folder, std::initializer_list<std::string_view> endings)
{
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (std::ranges::any_of(endings,
                                [&](std::string_view end) { return utf8(entry.path()).ends_with(end); }))
            files.insert(entry.path());
    }
    return files;
}

std::vector<std::string> contentsOf(const std::set<fs::path>& files)
{
    std::vector<std::string> contents;
    contents.reserve(files.size());
    for (const fs::path& file : files)
        contents.push_back(readFile(file).value());
    return contents;
}

std::set<fs::path> seedScenes()
{
    std::set<fs::path> scenes = fixturesEndingIn(dataPath("export"), {".scene.json"});
    scenes.insert(dataPath("objects/objects.scene.json"));
    return scenes;
}

bool readScene(std::string_view bytes)
{
    const Result<Scene> scene = sceneFromText(bytes);
    if (!scene)
        return false;
    const Result<std::string> text = sceneToText(*scene);
    promise(text.has_value(), "a scene that opens can be saved");
    promise(sceneFromText(*text).and_then(sceneToText).value_or("") == *text,
            "a saved scene opens as it was");
    return true;
}

std::vector<std::string> sceneSeeds()
{
    std::vector<std::string> seeds;
    for (const fs::path& file : seedScenes())
        seeds.push_back(loadScene(file).and_then(sceneToText).value());
    return seeds;
}

/// The header is made to fit, or no change would get past the checksum.
bool readLevel(std::string_view body)
{
    body = body.substr(0, body.size() / Checksum::kWord * Checksum::kWord);
    const LevelFileHeader header{.size = sizeof header + body.size(),
                                 .checksum = Checksum().add(body).value()};
    const std::string whole = std::string(reinterpret_cast<const char*>(&header), sizeof header).append(body);
    std::string_view left = whole;
    const auto read = [&](void* to, std::size_t count) {
        const bool enough = count <= left.size();
        left.remove_prefix(left.copy(static_cast<char*>(to), count));
        return enough;
    };
    const auto loadPage = [](const PictureName&, TextureFilter filter) {
        return std::make_shared<const Page>(Page{1, 1, filter});
    };
    LevelFile file;
    if (readLevelFile({whole.size(), read, loadPage}, file) != LevelFault::None)
        return false;
    file.level.bounds({0, 0}, 100);
    for (const LevelLayer& layer : file.level.layers)
        VisibleList().update(file.level.table, layer.sprites,
                             {.window = {{{0, 0}, {640, 360}}, {0, 0}, 100}});
    return true;
}

std::vector<std::string> levelSeeds()
{
    std::vector<std::string> seeds;
    for (const fs::path& file : seedScenes()) {
        const Scratch scratch;
        ArtLibrary art;
        exportScene(loadScene(file).value(), "seed", {ExportLanguage::Lua, utf8(scratch.path())}, art)
            .value();
        seeds.push_back(scratch.read("levels/seed.level").substr(sizeof(LevelFileHeader)));
    }
    return seeds;
}

bool readPicture(std::string_view bytes)
{
    pageFromKtx(bytes, TextureFilter::Linear);
    return decodePictureFile(bytes).has_value();
}

std::vector<std::string> pictureSeeds()
{
    std::vector<std::string> seeds{ktx1File(0x9278, 4, 4, std::string(16, 'e'))};
    for (const auto& [name, bytes] : oneOfEachFormat())
        seeds.push_back(bytes);
    return seeds;
}

bool readBitmapFont(std::string_view bytes)
{
    std::vector<FileStamp> files;
    const FontResult font = decodeBitmapFont(bytes, dataPath("objects/tiny.fnt"), files);
    if (!font)
        return false;
    const TextBlock text{.string = "AVA é\nA", .bold = true, .italic = true, .width = 12};
    const FontStyle style = styleOf(text, **font, false);
    for (const TextLayout::Glyph& glyph : layOut(text, **font, style).glyphs)
        inked((*font)->draw(glyph.glyph, style), {{}, true, 1}, false);
    return true;
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static const std::vector<FuzzTarget> targets{
        {"scene", readScene, sceneSeeds},
        {"level", readLevel, levelSeeds},
        {"picture", readPicture, pictureSeeds},
        {"font", readBitmapFont, [] { return contentsOf({dataPath("objects/tiny.fnt")}); }},
        {"atlas", [](std::string_view bytes) { return parseAtlas(bytes).has_value(); },
         [] {
             return contentsOf(fixturesEndingIn(dataPath("atlases"), {".json", ".xml", ".atlas"}));
         }},
    };
    return targets;
}

} // namespace diorama::test
