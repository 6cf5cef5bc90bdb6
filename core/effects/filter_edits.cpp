#include "core/effects/filter_edits.h"

#include "core/effects/filter_walks.h"
#include "core/support/unused_name.h"

namespace diorama {
namespace {

/// Null if the place has gone.
const Parts* partsAt(const Scene& scene, FilterPlace place)
{
    if (place.object != kNoObject)
        return scene.contains(place.object) ? &scene.object(place.object).details->parts : nullptr;
    const Layer* layer = scene.findLayer(place.layer);
    return place.layer == LayerKey{} ? &scene.parts : layer ? &layer->parts : nullptr;
}

} // namespace

std::span<const Filter> filtersAt(const Scene& scene, FilterPlace place)
{
    const Parts* parts = partsAt(scene, place);
    if (!parts)
        return {};
    if (!place.step)
        return parts->get<FilterStack>().filters;
    const auto* shader = parts->find<LayerShader>();
    return shader ? std::span(&shader->step, 1) : std::span<const Filter>();
}

void editFilters(Scene& scene, FilterPlace place, const std::function<void(std::vector<Filter>&)>& edit)
{
    const std::span<const Filter> before = filtersAt(scene, place);
    std::vector<Filter> filters(before.begin(), before.end());
    edit(filters);
    filters.resize(std::min(filters.size(), place.step ? 1 : kMaxStackFilters));
    if (!partsAt(scene, place) || std::ranges::equal(filters, before))
        return;
    Parts& parts = place.object != kNoObject   ? scene.edit(place.object).details.edit().parts
                   : place.layer != LayerKey{} ? scene.editLayer(place.layer).parts
                                               : scene.parts;
    if (filters.empty())
        place.step ? parts.remove<LayerShader>() : parts.remove<FilterStack>();
    else if (place.step)
        parts.edit<LayerShader>().step = std::move(filters.front());
    else
        parts.edit<FilterStack>().filters = std::move(filters);
}

void renameLayer(Scene& scene, LayerKey layer, const std::string& name)
{
    // A name stands for the first layer that has it.
    const std::string old = scene.findLayer(layer)->name;
    const bool named = !old.empty() && std::ranges::find(scene.layers(), old, &Layer::name)->key == layer;
    scene.editLayer(layer).name = name;
    if (!named || name == old)
        return;

    const auto follow = [&](std::string& reference) { reference = reference == old ? name : reference; };
    const auto followAt = [&](FilterPlace place) {
        editFilters(scene, place, [&](std::vector<Filter>& filters) {
            for (Filter& filter : filters)
                forEachPictureOf(filter, [&](FilterPicture& picture) { follow(picture.layer); });
        });
    };
    followAt({});
    const Scene before = scene;
    for (const Layer& each : before.layers()) {
        followAt({.layer = each.key});
        followAt({.layer = each.key, .step = true});
        each.objects.forEach([&](ObjectKey key) {
            if (before.object(key).details->parts.find<FilterStack>())
                followAt({key});
        });
    }
    for (auto& [textureName, texture] : scene.textures) {
        if (texture.drawing) {
            follow(texture.drawing->layer);
            follow(texture.drawing->lastLayer);
        }
    }
}

std::string addDrawnTexture(Scene& scene, const std::string& wanted, const TextureDrawing& drawing)
{
    std::string name =
        unusedName(wanted, [&](const std::string& tried) { return scene.textures.contains(tried); });
    scene.textures[name].drawing = drawing;
    return name;
}

} // namespace diorama
