#include "core/art/packing/atlas_writer.h"

#include "core/io/json_writer.h"

namespace diorama {

namespace {

using Layout = JsonWriter::Layout;

void writeNumbers(JsonWriter& json, const char* key,
                  std::initializer_list<std::pair<const char*, double>> numbers)
{
    json.key(key).beginObject();
    for (const auto& [name, number] : numbers)
        json.key(name).number(number);
    json.end();
}

void writeRect(JsonWriter& json, const char* key, Point corner, Point size)
{
    writeNumbers(json, key, {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}});
}

void writeFrameFields(JsonWriter& json, const AtlasFrame& frame)
{
    const Point upright(frame.uprightSize());
    writeRect(json, "frame", frame.stored.box().min, upright);
    json.key("rotated").flag(frame.quarters != 0);
    json.key("trimmed").flag(frame.offset != Point(0) || frame.size != upright);
    writeRect(json, "spriteSourceSize", frame.offset, upright);
    writeNumbers(json, "sourceSize", {{"w", frame.size.x}, {"h", frame.size.y}});
    if (frame.pivot != Point(0.5))
        writeNumbers(json, "pivot", {{"x", frame.pivot.x}, {"y", frame.pivot.y}});
    if (const std::optional<Borders>& edges = frame.borders) {
        const Point corner(edges->left, edges->top);
        json.key("scale9Enabled").flag(true);
        writeRect(json, "scale9Borders", corner, frame.size - corner - Point(edges->right, edges->bottom));
    }
}

void writePageFields(JsonWriter& json, const AtlasPage& page, glm::ivec2 size)
{
    json.key("image").string(page.picture);
    json.key("format").string("RGBA8888");
    writeNumbers(json, "size", {{"w", size.x}, {"h", size.y}});
    json.key("scale").number(1);
}

void writeHash(JsonWriter& json, const Atlas& atlas)
{
    json.key("frames").beginObject(Layout::Lines);
    for (const AtlasFrame& frame : atlas.frames) {
        json.key(frame.name).beginObject();
        writeFrameFields(json, frame);
        json.end();
    }
    json.end();
}

void writeMultiAtlas(JsonWriter& json, const Atlas& atlas, const std::vector<glm::ivec2>& pageSizes)
{
    json.key("textures").beginArray(Layout::Lines);
    for (int page = 0; page < std::ssize(atlas.pages); ++page) {
        json.beginObject(Layout::Lines);
        writePageFields(json, atlas.pages[page], pageSizes[page]);
        json.key("frames").beginArray(Layout::Lines);
        for (const AtlasFrame& frame : atlas.frames) {
            if (frame.page != page)
                continue;
            json.beginObject();
            json.key("filename").string(frame.name);
            writeFrameFields(json, frame);
            json.end();
        }
        json.end();
        json.end();
    }
    json.end();
}

void writeAnimations(JsonWriter& json, const Atlas& atlas)
{
    json.key("animations").beginObject(Layout::Lines);
    for (const auto& [name, animation] : atlas.animations) {
        json.key(name).beginArray();
        for (const Symbol frame : animation.frames)
            json.string(frame.str());
        json.end();
    }
    json.end();
}

} // namespace

std::string atlasJson(const Atlas& atlas, const std::vector<glm::ivec2>& pageSizes)
{
    const bool onePage = atlas.pages.size() == 1;
    JsonWriter json;
    json.beginObject(Layout::Lines);
    if (onePage)
        writeHash(json, atlas);
    else
        writeMultiAtlas(json, atlas, pageSizes);
    if (!atlas.animations.empty())
        writeAnimations(json, atlas);
    json.key("meta").beginObject();
    json.key("app").string("Diorama");
    if (onePage)
        writePageFields(json, atlas.pages.front(), pageSizes.front());
    json.end();
    json.end();
    return json.text() + "\n";
}

} // namespace diorama
