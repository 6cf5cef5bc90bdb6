#include "core/art/atlases/formats.h"
#include "core/import/importers.h"
#include "core/import/ldtk/ldtk_layers.h"
#include "core/objects/repeat.h"
#include "core/support/files.h"

namespace diorama {
namespace {

struct LdtkLevel {
    SourceNode node; ///< In its own file, if it has one.
    WorldPlace place;
    std::filesystem::path path;
};

class ProjectReader {
public:
    explicit ProjectReader(ImportJob& job)
        : job_(job), root_(job.open(job.source(), tiles_.drain())), definitions_(job, root_)
    {
    }

    void read()
    {
        std::vector<SourceNode> worlds = root_["worlds"].children();
        if (worlds.empty() || root_["levels"].at(0))
            worlds.insert(worlds.begin(), root_);
        for (const SourceNode& world : worlds)
            addWorld(world);
        if (!job_.mayMakeScenes(levels_.size()))
            return;
        for (std::size_t index = 0; index < levels_.size() && job_.going(); ++index)
            job_.result().scenes.push_back({levels_[index].path, sceneOf(levels_[index])});
        if (job_.wantsOneScene() && job_.going()) {
            Scene& scene = job_.result().scenes.front().scene;
            joinProject(scene, {.shared = definitions_.shared});
            scene.parts.remove<ProjectLink>();
        }
        job_.makeProject(definitions_.shared);
    }

private:
    void addWorld(const SourceNode& world)
    {
        const std::string layout = world["worldLayout"].text("LinearHorizontal");
        Point next(0);
        for (const SourceNode& entry : world.need("levels").children()) {
            const std::string name = entry.need("identifier").text();
            const Point size(entry.need("pxWid").number(1, 1), entry.need("pxHei").number(1, 1));
            const Point corner = layout.starts_with("Linear") ? next : entry.point("worldX", "worldY");
            next += layout == "LinearVertical" ? Point(0, size.y) : Point(size.x, 0);
            LdtkLevel level{entry,
                            {corner.x, corner.y, size.x, size.y, entry["worldDepth"].integer(0, -1000, 1000),
                             world["identifier"].text()},
                            {}};
            if (!entry["layerInstances"] && entry["externalRelPath"]) {
                const std::filesystem::path file = pathFromUtf8(entry["externalRelPath"].path());
                if (!isFile(file)) {
                    job_.note(job_.source(), name,
                              Text::tr("the level's file cannot be found: %1").arg(utf8(file)));
                    continue;
                }
                level.node = job_.open(file, tiles_.drain());
            }
            level.path = job_.scenePath(name);
            for (const SourceNode& layer : level.node["layerInstances"]) {
                for (const SourceNode& entity :
                     layer["__type"].view() == "Entities" ? layer["entityInstances"] : SourceNode())
                    definitions_.sceneOfEntity.emplace(entity["iid"].text(), utf8(level.path));
            }
            levels_.push_back(std::move(level));
        }
        definitions_.sceneOfEntity.erase("");
    }

    Scene sceneOf(const LdtkLevel& level)
    {
        const SourceNode node = level.node;
        const Reporter reporter{job_, node.file(), node["identifier"].text()};
        const Point size(level.place.width, level.place.height);
        Scene scene;
        frameScene(scene, {Point(0), size}, size / 2.0);
        scene.parts.edit<WorldPlace>() = level.place;
        scene.view.background =
            parseColor(node["__bgColor"].text(root_["bgColor"].view())).value_or(scene.view.background);
        const double cell = root_["defaultGridSize"].number(16);
        Fields fields = definitions_.fieldsOf(node, definitions_.levelType(),
                                              {Point(cell / 2), cell, utf8(level.path)}, reporter);
        settleFields(definitions_.shared, fields, reporter);
        setFields(scene.parts, std::move(fields));

        if (node["bgRelPath"])
            addBackground(scene, node, size, reporter);
        const std::vector<SourceNode> layers = node["layerInstances"].children();
        for (auto layer = layers.rbegin(); layer != layers.rend() && job_.going(); ++layer)
            addLayer(scene, *layer, level, reporter);
        return scene;
    }

    void addBackground(Scene& scene, const SourceNode& level, Point size, const Reporter& reporter)
    {
        const Texture texture{.path = definitions_.pathOf(level["bgRelPath"]),
                              .filter = TextureFilter::Nearest};
        const ArtFacts* facts = definitions_.art.examine(texture, reporter.file, reporter.object);
        if (!facts)
            return;
        Symbol& name = backgrounds_[texture.path];
        if (name.empty())
            name = addTexture(definitions_.shared, {}, texture);
        Object picture;
        picture.texture = name;
        picture.originX = picture.originY = 0;
        const PixelRect whole{0, 0, facts->pictureSize.x, facts->pictureSize.y};
        const SourceNode place = level["__bgPos"];
        if (level["bgPos"].view() == "Repeat") {
            const Point room = glm::min(size, 1e7);
            const Point offset =
                (room - whole.box().size()) * glm::clamp(level.point("bgPivotX", "bgPivotY", 0.5), 0.0, 1.0);
            picture.type = ObjectType::Repeat;
            picture.details.edit().parts.edit<Repeat>() = {
                .width = room.x, .height = room.y, .offsetX = offset.x, .offsetY = offset.y};
        } else if (place) {
            const auto crop = [&](std::size_t index) {
                return place["cropRect"].at(index).number(0, -1e6, 1e6);
            };
            const PixelRect shown = whole.intersected(roundedRect({crop(0), crop(1)}, {crop(2), crop(3)}));
            if (shown.empty())
                return;
            if (shown != whole)
                definitions_.show(picture, name, shown);
            const Point scale = place["scale"].pair(1) * Point(crop(2), crop(3)) / shown.box().size();
            picture.scaleX = toFactor(scale.x);
            picture.scaleY = toFactor(scale.y);
            picture.x = place["topLeftPx"].pair().x;
            picture.y = place["topLeftPx"].pair().y;
        }
        scene.add({scene.addLayer({.name = "Background picture"})}, std::move(picture));
    }

    void addLayer(Scene& scene, const SourceNode& node, const LdtkLevel& level, const Reporter& reporter)
    {
        const SourceNode definition = definitions_.layer(node["layerDefUid"].integer(-1));
        const std::string name = node["__identifier"].text();
        const Point parallax =
            glm::clamp(definition.point("parallaxFactorX", "parallaxFactorY"), -10.0, 10.0);
        const bool scaled = definition["parallaxScaling"].flag(true);
        // A layer that shrinks with its parallax does so about the middle of the level.
        const Point middle(level.place.width / 2, level.place.height / 2);
        const Point offset = node["__pxTotalOffsetX"] ? node.point("__pxTotalOffsetX", "__pxTotalOffsetY")
                                                      : node.point("pxOffsetX", "pxOffsetY");
        const LdtkLayer layer{node,
                              definition,
                              name,
                              node.need("__gridSize").integer(16, 1, kMaxPictureSide),
                              offset + parallaxShift(scene, 1.0 - parallax) +
                                  (scaled ? middle * parallax : Point(0)),
                              scaled ? std::max(0.01, 1 - parallax.x) : 1,
                              reporter.inside(name)};

        std::vector<Object> objects;
        const std::string_view type = node["__type"].view();
        if (type == "Entities")
            objects = ldtkEntities(layer, utf8(level.path), definitions_);
        else if (type == "Tiles" || type == "AutoLayer" || type == "IntGrid")
            objects = ldtkTiles(layer, tiles_, definitions_);
        else
            layer.reporter.note(Text::tr("the type %1 has no counterpart").arg(quoteForMessage(type)));
        if (type == "IntGrid") {
            // As in LDtk, the tiles that a grid made show in place of its colours.
            Object grid = ldtkIntGrid(layer);
            grid.visible = objects.empty();
            objects.insert(objects.begin(), std::move(grid));
        }

        const LayerKey key =
            addImportedLayer(scene,
                             {.name = name,
                              .alpha = node["__opacity"].share(definition["displayOpacity"].share()),
                              .scrollFactorX = 1 - parallax.x,
                              .scrollFactorY = 1 - parallax.y,
                              .visible = node["visible"].flag(true)},
                             node);
        std::vector<ObjectKey> keys;
        for (Object& object : objects) {
            object.x = layer.origin.x + object.x * layer.scale;
            object.y = layer.origin.y + object.y * layer.scale;
            object.scaleX = toFactor(object.scaleX * layer.scale);
            object.scaleY = toFactor(object.scaleY * layer.scale);
            keys.push_back(scene.create(std::move(object)));
        }
        scene.attach({key}, keys);
    }

    ImportJob& job_;
    LdtkTileLists tiles_;
    SourceNode root_;
    LdtkDefinitions definitions_;
    std::vector<LdtkLevel> levels_;
    std::map<std::string, Symbol> backgrounds_; ///< Textures by path.
};

} // namespace

void importLdtk(ImportJob& job)
{
    ProjectReader(job).read();
}

} // namespace diorama
