#include "app/effects/install_effects.h"

#include "app/effects/filter_list.h"
#include "app/viewport/sight.h"
#include "core/level/effects.h"
#include "core/pick/extent.h"
#include "core/scene/object_ids.h"

#include <glm/common.hpp>

namespace diorama {
namespace {

class Effecting {
    Q_DECLARE_TR_FUNCTIONS(Effects)
};

/// More objects than this are better given one filter, on a group.
constexpr std::size_t kMostFilteredAtOnce = 1000;
/// Room for what filters add around an object that is drawn into a texture.
constexpr double kTextureMargin = 8;

std::vector<FilterPlace> selectedPlaces(OpenScene& open)
{
    std::vector<FilterPlace> places;
    if (open.selection().objects().size() <= kMostFilteredAtOnce) {
        for (const ObjectKey key : open.selection().objects())
            places.push_back({key});
    }
    return places;
}

FilterPlaces activeLayerPlaces(bool step)
{
    return [step](OpenScene& open) {
        return open.selection().empty() && open.scene().findLayer(open.activeLayer())
                   ? std::vector<FilterPlace>{{.layer = open.activeLayer(), .step = step}}
                   : std::vector<FilterPlace>();
    };
}

std::vector<FilterPlace> cameraPlaces(OpenScene& open)
{
    return std::vector<FilterPlace>(open.selection().empty() ? 1 : 0);
}

void drawIntoTexture(Workbench& workbench, OpenScene& open, const std::string& wanted, ObjectKey object,
                     TextureDrawing drawing)
{
    std::string name;
    open.edit(Effecting::tr("Draw into texture"), [&](Scene& scene) {
        drawing.object = object == kNoObject ? ObjectId{} : ensureId(scene, object);
        name =
            addDrawnTexture(scene, wanted.empty() ? Effecting::tr("drawing").toStdString() : wanted, drawing);
    });
    open.setChosenFrames({{.texture = name}});
    workbench.showPanel("assets");
    workbench.showStatus(Effecting::tr("Added the texture %1. Place it from Assets on another layer.")
                             .arg(QString::fromStdString(name)));
}

void drawLayerIntoTexture(Workbench& workbench, OpenScene& open)
{
    const std::string name = open.scene().findLayer(open.activeLayer())->name;
    const glm::ivec2 size = glm::min(frameSizeOf(open), Point(kMaxDrawnSide));
    drawIntoTexture(workbench, open, name, kNoObject, {.layer = name, .width = size.x, .height = size.y});
}

void drawObjectIntoTexture(Workbench& workbench, OpenScene& open)
{
    const ObjectKey key = open.selection().objects().front();
    const Box bounds =
        boundsOf({open.baker(), Point(0), open.clock().time()}, open.selection()).grown(kTextureMargin);
    const Point corner = glm::clamp(glm::floor(bounds.min), -1e8, 1e8);
    const glm::ivec2 size = glm::clamp(glm::ceil(bounds.max) - corner, 1.0, double{kMaxDrawnSide});
    const std::string name = open.scene().object(key).details->name;
    drawIntoTexture(workbench, open, name, key,
                    {.x = corner.x, .y = corner.y, .width = size.x, .height = size.y});
}

} // namespace

void installEffects(Workbench& workbench)
{
    auto* selected = new FilterList(workbench, "filters", Effecting::tr("Filters"), selectedPlaces);
    auto* layer =
        new FilterList(workbench, "layerFilters", Effecting::tr("Layer filters"), activeLayerPlaces(false));
    auto* step =
        new FilterList(workbench, "layerShader", Effecting::tr("Layer shader"), activeLayerPlaces(true));
    auto* camera = new FilterList(workbench, "cameraFilters", Effecting::tr("Camera filters"), cameraPlaces);
    for (FilterList* list : {selected, layer, step, camera})
        workbench.addInspectorSection(list);

    const auto addCommand = [&](const QString& id, const QString& text, Menu menu, FilterList* list,
                                std::function<bool(OpenScene&)> enabled) {
        const auto run = [&workbench, list, forSelection = list == selected](OpenScene& open) {
            if (!forSelection)
                open.document().select({});
            workbench.showPanel("inspector");
            list->offerFilters();
        };
        workbench.addCommand({id, text, menu, 70, {}, "filter", run, std::move(enabled)});
    };
    const auto hasLayer = [](OpenScene& open) {
        return open.scene().findLayer(open.activeLayer()) != nullptr;
    };
    addCommand("object.addFilter", Effecting::tr("Add Filter…"), Menu::Object, selected,
               [](OpenScene& open) { return !selectedPlaces(open).empty(); });
    addCommand("layer.addFilter", Effecting::tr("Add Filter to Layer…"), Menu::Layer, layer, hasLayer);
    addCommand("layer.addCameraFilter", Effecting::tr("Add Filter to Camera…"), Menu::Layer, camera, {});
    workbench.addCommand({.id = "object.drawIntoTexture",
                          .text = Effecting::tr("Draw into Texture"),
                          .menu = Menu::Object,
                          .group = 70,
                          .run = [&workbench](OpenScene& open) { drawObjectIntoTexture(workbench, open); },
                          .enabled =
                              [](OpenScene& open) {
                                  return open.selection().size() == 1 &&
                                         open.selection().objects().size() == 1;
                              }});
    workbench.addCommand({.id = "layer.drawIntoTexture",
                          .text = Effecting::tr("Draw Layer into Texture"),
                          .menu = Menu::Layer,
                          .group = 70,
                          .run = [&workbench](OpenScene& open) { drawLayerIntoTexture(workbench, open); },
                          .enabled = hasLayer});
}

} // namespace diorama
