#include "core/bake/effects/effects_draft.h"

#include "core/io/suggestion.h"

#include <cmath>

namespace diorama {

Slice EffectsDraft::addText(const std::string& text)
{
    const auto [entry, added] = texts.try_emplace(text, Slice{static_cast<std::uint32_t>(effects.text.size()),
                                                              static_cast<std::uint32_t>(text.size())});
    if (added)
        effects.text += text;
    return entry->second;
}

int EffectsDraft::scopeAround(ObjectKey key) const
{
    for (; key != kNoObject; key = state.scene.placement(key).parent) {
        if (const auto found = scopeOf.find(key); found != scopeOf.end())
            return found->second;
    }
    return -1;
}

void EffectsDraft::report(int scope, const std::string& path, Text message, bool note)
{
    const int layer = effects.scopes[scope].layer;
    const std::string place =
        owners[scope] == kNoObject && layer >= 0 ? "/layers/" + std::to_string(layer) : "";
    problems.push_back({owners[scope], {.path = place + path, .message = std::move(message)}, note});
}

tl::expected<int, Text> EffectsDraft::layerNamed(const std::string& name) const
{
    std::vector<std::string> names;
    for (const Layer& layer : state.scene.layers()) {
        if (layer.name == name)
            return static_cast<int>(names.size());
        names.push_back(layer.name);
    }
    return tl::unexpected(withNearest(Text::tr("the scene has no layer \"%1\"").arg(name), name, names));
}

tl::expected<int, Text> EffectsDraft::scopeWithId(ObjectId id) const
{
    const auto found = objects.byId.find(id);
    if (found == objects.byId.end())
        return tl::unexpected(Text::tr("the object that this draws is not in the scene"));
    return scopeOf.at(found->second);
}

Symbol textureShownBy(const Scene& scene, ObjectKey key)
{
    const Object& object = scene.object(key);
    if (object.type != ObjectType::Sprite && object.type != ObjectType::Scatter)
        return {};
    return object.texture.empty() ? scene.findLayer(scene.placement(key).layer)->texture : object.texture;
}

double swingOf(const Animation& animation)
{
    const EaseFamily family = animation.ease.family;
    if (family == EaseFamily::Gravity || !(animation.loop || animation.hold))
        return kInfinity;
    double peak = family == EaseFamily::Back || family == EaseFamily::Elastic ? 2 : 1;
    for (const CurveKey& key :
         family == EaseFamily::Curve ? std::span(*animation.keys) : std::span<const CurveKey>())
        peak = std::max(peak, 3 * std::abs(key.value));
    return std::abs(animation.amplitude) * peak;
}

} // namespace diorama
