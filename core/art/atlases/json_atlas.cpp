#include "core/art/atlases/aseprite.h"
#include "core/art/atlases/formats.h"

namespace diorama {

namespace {

/// TexturePacker's polygon packing lets rectangles overlap; these say which pixels are the frame's own.
std::vector<Point> trianglesOf(const JsonNode& node, Point offset)
{
    const std::vector<JsonNode> vertices = node["vertices"].children();
    std::vector<Point> corners;
    for (const JsonNode& triangle : node["triangles"].children()) {
        for (const JsonNode& corner : triangle.children()) {
            const auto index = std::size_t(std::abs(corner.number()));
            const std::vector<JsonNode> xy =
                index < vertices.size() ? vertices[index].children() : std::vector<JsonNode>();
            if (xy.size() != 2) {
                corner.complain(Text::tr("there is no such vertex"));
                return {};
            }
            corners.push_back(Point(xy[0].number(), xy[1].number()) - offset);
        }
    }
    return corners;
}

AtlasFrame frameOf(const JsonNode& node, std::string name, int page)
{
    AtlasFrame frame{.name = std::move(name), .page = page, .quarters = node["rotated"].isTrue() ? 1 : 0};
    const Point corner = node["frame"].point();
    const Point upright = node["frame"].size();
    frame.stored = roundedRect(corner, frame.quarters ? Point(upright.y, upright.x) : upright);
    frame.size = upright;

    // Some tools fill in the trim fields with nonsense for a frame that they call untrimmed.
    if (node["sourceSize"] && (!node["trimmed"] || node["trimmed"].isTrue())) {
        frame.size = node["sourceSize"].size();
        if (node["spriteSourceSize"])
            frame.offset = node["spriteSourceSize"].point();
    }
    if (const JsonNode pivot = node["anchor"] ? node["anchor"] : node["pivot"])
        frame.pivot = pivot.point();
    if (const JsonNode edges = node["borders"])
        frame.borders = {edges["left"].number(), edges["top"].number(), edges["right"].number(),
                         edges["bottom"].number()};
    else if (const JsonNode center = node["scale9Borders"])
        frame.borders = Borders::around({center.point(), center.point() + center.size()}, frame.size);
    frame.triangles = trianglesOf(node, frame.offset);
    return frame;
}

void addPage(const JsonNode& frames, const JsonNode& settings, Atlas& atlas)
{
    const int page = int(atlas.pages.size());
    atlas.pages.push_back(
        {settings["image"] ? settings["image"].text() : "", settings["premultipliedAlpha"].isTrue()});
    for (const JsonNode& node : frames.children()) {
        const JsonNode name = node["filename"] ? node["filename"] : node["name"];
        atlas.frames.push_back(frameOf(node, frames.isObject() ? node.key() : name ? name.text() : "", page));
        if (atlas.frames.back().name.empty())
            atlas.frames.back().name = std::to_string(atlas.frames.size() - 1);
    }
}

/// Empty unless the frames state them, as Aseprite's do.
std::vector<double> durationsOf(const JsonNode& frames)
{
    std::vector<double> durations;
    bool stated = false;
    for (const JsonNode& node : frames.children()) {
        stated = stated || node["duration"];
        durations.push_back(std::max(1.0, node["duration"].numberOr(kDefaultFrameTime)));
    }
    return stated ? durations : std::vector<double>();
}

/// Aseprite's name pattern can give every frame the same name.
void numberRepeatedNames(Atlas& atlas)
{
    std::unordered_map<std::string, int> uses;
    for (AtlasFrame& frame : atlas.frames) {
        if (const int earlier = uses[frame.name]++)
            frame.name += "_" + std::to_string(earlier);
    }
}

void addListedAnimations(const JsonNode& animations, Atlas& atlas)
{
    if (!animations.isObject())
        return;
    for (const JsonNode& list : animations.children()) {
        if (!list.isArray())
            continue;
        std::vector<Symbol> frames;
        for (const JsonNode& name : list.children()) {
            if (!name.isObject())
                frames.emplace_back(name.text());
        }
        if (!frames.empty())
            atlas.animations[list.key()] = evenAnimation(std::move(frames));
    }
}

} // namespace

Result<Atlas> parseJsonAtlas(std::string_view text)
{
    JsonNode::Document document(text);
    const JsonNode root = document.root();
    const JsonNode meta = root["meta"];
    Atlas atlas;
    if (root["frames"]) {
        addPage(root["frames"], meta, atlas);
        if (const std::vector<double> durations = durationsOf(root["frames"]); !durations.empty()) {
            numberRepeatedNames(atlas);
            addAsepriteParts(meta, durations, atlas);
        }
    } else if (root["textures"].isArray()) {
        for (const JsonNode& page : root["textures"].children())
            addPage(page["frames"], page, atlas);
    } else {
        root.complain(Text::tr("not an atlas: it has no \"frames\" and no list of \"textures\""));
    }
    addListedAnimations(root["animations"], atlas);
    for (const JsonNode& link : meta["related_multi_packs"].children())
        atlas.linked.push_back(link.text());
    if (document.problem())
        return fail(*document.problem());
    return atlas;
}

} // namespace diorama
