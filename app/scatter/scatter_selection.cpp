#include "app/scatter/scatter_selection.h"

#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "app/viewport/sketch_tool.h"
#include "core/edit/transform.h"
#include "core/scatter/area_cover.h"
#include "core/scatter/rule_edits.h"
#include "core/scatter/scatter_art.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <cmath>

namespace diorama {
namespace {

// However small or large an area is drawn, a new scatter starts with a count between these.
constexpr double kLeastAtFirst = 8;
constexpr double kMostAtFirst = 1e6;

/// To two significant digits, as a designer would type it.
double tidy(double number)
{
    return QString::number(number, 'g', 2).toDouble();
}

} // namespace

std::vector<ObjectKey> selectedScatters(const OpenScene& open)
{
    std::vector<ObjectKey> scatters;
    for (const ObjectKey key : open.selection().objects()) {
        if (open.scene().object(key).type == ObjectType::Scatter)
            scatters.push_back(key);
    }
    return scatters;
}

ObjectKey soleScatter(const OpenScene& open)
{
    const std::vector<ObjectKey>& objects = open.selection().objects();
    const std::vector<ScatterInstance>& instances = open.selection().instances();
    if (objects.size() == 1 && open.scene().object(objects[0]).type == ObjectType::Scatter)
        return objects[0];
    if (objects.empty() && !instances.empty() && instances.front().scatter == instances.back().scatter)
        return instances.front().scatter;
    return kNoObject;
}

bool isEditable(const Scene& scene, ObjectKey key)
{
    return scene.contains(key) && !isLocked(scene, key) && !isHidden(scene, key);
}

std::vector<Object> chosenSprites(Workbench& workbench, OpenScene& open)
{
    const Scene& scene = open.scene();
    const Layer* layer = scene.findLayer(open.activeLayer());
    if (!canAddToActiveLayer(workbench, open))
        return {};
    const Symbol layerTexture = layer ? layer->texture : Symbol();
    std::vector<FrameChoice> frames = open.chosenFrames();
    if (frames.empty() && !scene.textures.empty())
        frames.push_back({layerTexture.empty() ? Symbol(scene.textures.begin()->first) : layerTexture});
    if (frames.empty())
        workbench.showStatus(QCoreApplication::translate(
            "Scatter", "Add a picture to the scene, then choose the frames to place."));

    std::vector<Object> sprites;
    sprites.reserve(frames.size());
    for (const FrameChoice& frame : frames)
        sprites.push_back(frame.sprite(layerTexture));
    return sprites;
}

double sideBySideDensity(OpenScene& open, const Object& sprite)
{
    const FrameShape* shape = ScatterArt(open.scene(), *open.art()).shapeOf(sprite, open.activeLayer());
    const Point size = shape ? shape->size : Point(32);
    return kDensityArea / std::max(size.x * size.y, 64.0);
}

ObjectKey addScatter(OpenScene& open, Scene& scene, const ScatterArea& area, std::span<const Object> sprites)
{
    Scatter rule{.seed = randomSeed()};
    for (const Object& sprite : sprites) {
        if (sprite.texture == sprites.front().texture)
            rule.items.push_back({sprite.frame, sprite.details->playback});
    }
    double density = sideBySideDensity(open, sprites.front());
    if (area.shape != AreaShape::Mask) {
        const Point span = shapeBounds(area).size();
        const double units = span.x * span.y / kDensityArea;
        density = std::clamp(density, kLeastAtFirst / units, kMostAtFirst / units);
    }
    rule.density = tidy(density);

    Object scatter = makeScatter(area, std::move(rule));
    scatter.texture = sprites.front().texture;
    return scene.add(open.destination(scene), std::move(scatter));
}

std::uint32_t randomSeed()
{
    return QRandomGenerator::global()->bounded(1U, 100000U);
}

} // namespace diorama
