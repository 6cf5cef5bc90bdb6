#include "core/effects/effects_bake.h"

#include "core/effects/effect_cycles.h"
#include "core/effects/filter_encoder.h"
#include "core/effects/scope_encoder.h"
#include "core/scene/object_ids.h"

namespace diorama {
namespace {

constexpr std::size_t kMostListed = 200;

std::vector<Symbol> drawnTexturesOf(const Scene& scene)
{
    std::vector<Symbol> names;
    for (const auto& [name, texture] : scene.textures) {
        if (texture.drawing)
            names.emplace_back(name);
    }
    return names;
}

bool hasEffects(const Parts& parts)
{
    return parts.find<FilterStack>() || parts.find<LayerShader>();
}

void setMember(std::set<ObjectKey>& keys, ObjectKey key, bool member)
{
    if (member)
        keys.insert(key);
    else if (!keys.empty())
        keys.erase(key);
}

} // namespace

void EffectsBake::follow(const BakeState& state, std::span<const ObjectKey> changed)
{
    const Scene& scene = state.scene;
    const std::vector<Symbol> drawn = drawnTexturesOf(scene);
    const auto look = [&](ObjectKey key) {
        const Object& object = scene.object(key);
        setMember(objects_.filtered, key,
                  object.details.allocated() && object.details->parts.find<FilterStack>());
        setMember(objects_.tileLayers, key, object.type == ObjectType::Tiles);
        setMember(objects_.showingDrawn, key,
                  !drawn.empty() && scene.contains(key) &&
                      std::ranges::count(drawn, textureShownBy(scene, key)) > 0);
    };
    std::ranges::for_each(changed, look);

    const bool otherTextures = drawn != drawnTexturesOf(state.previous);
    for (const Layer& layer : scene.layers()) {
        const Layer* before = state.previous.findLayer(layer.key);
        if (before && (otherTextures || (!drawn.empty() && before->texture != layer.texture)))
            layer.objects.forEach(look);
    }
    findReferred(scene);
}

void EffectsBake::findReferred(const Scene& scene)
{
    std::vector<ObjectId> ids;
    const auto want = [&](const Parts& parts) {
        forEachFilterIn(parts, [&](const Filter& filter) {
            forEachPictureOf(filter, [&](const FilterPicture& picture) { ids.push_back(picture.object); });
        });
    };
    want(scene.parts);
    for (const Layer& layer : scene.layers())
        want(layer.parts);
    for (const ObjectKey key : objects_.filtered)
        want(scene.object(key).details->parts);
    for (const auto& [name, texture] : scene.textures)
        ids.push_back(texture.drawing ? texture.drawing->object : ObjectId{});

    // A search costs the scene's size, so it is only for those that are not where they were.
    std::map<ObjectId, ObjectKey> found;
    std::erase_if(ids, [&](ObjectId id) {
        const auto known = objects_.byId.find(id);
        const bool stays = known != objects_.byId.end() && scene.object(known->second).details->id == id;
        if (stays)
            found.insert(*known);
        return stays || id == ObjectId{};
    });
    found.merge(findByIds(scene, ids));
    std::erase_if(found, [](const auto& entry) { return entry.second == kNoObject; });
    objects_.byId = std::move(found);
}

void EffectsBake::bake(BakeState& state, std::span<const LayerBake> layers)
{
    const Scene& scene = state.scene;
    std::vector<EffectProblem> before = std::exchange(problems_, {});
    state.level.parts.remove<Effects>();
    if (!objects_.filtered.empty() || hasEffects(scene.parts) || !drawnTexturesOf(scene).empty() ||
        std::ranges::any_of(scene.layers(), [](const Layer& layer) { return hasEffects(layer.parts); })) {
        EffectsDraft draft{state, objects_, state.level.parts.edit<Effects>(), problems_};
        encodeScopes(draft, layers);
        encodeFilters(draft, shaders_);
        reportCycles(draft);
    }
    const auto same = [](const EffectProblem& a, const EffectProblem& b) {
        return a.object == b.object && a.error.str() == b.error.str();
    };
    state.problemsRevision += std::ranges::equal(before, problems_, same) ? 0 : 1;
}

void EffectsBake::addProblems(const Scene& scene, std::vector<Problem>& problems) const
{
    // A broken shader file is the same problem wherever it is used.
    std::map<std::string, std::size_t> listed;
    for (const EffectProblem& each : problems_) {
        const auto [entry, added] = listed.try_emplace(each.error.message.str(), problems.size());
        if (!added || listed.size() > kMostListed) {
            ++problems[std::min(entry->second, problems.size() - 1)].count;
            continue;
        }
        Problem& problem = problems.emplace_back(Problem{each.error, each.object, {}, 1, each.note});
        if (each.object != kNoObject)
            problem.error.path.insert(0, scene.pointerTo(each.object));
    }
}

} // namespace diorama
