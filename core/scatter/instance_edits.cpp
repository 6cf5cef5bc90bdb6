#include "core/scatter/instance_edits.h"

#include "core/scatter/rule_edits.h"
#include "core/scatter/scatter_art.h"
#include "core/scatter/sprite_maker.h"
#include "core/scene/properties.h"

namespace diorama {
namespace {

/// How `wanted` differs from `ruled` in one property, if it does.
std::optional<Value> overrideOf(const Property<Object>& property, const Object& ruled, const Object& wanted)
{
    Value value = property.get(wanted);
    Value before = property.get(ruled);
    auto* channel = std::get_if<ChannelValue>(&value);
    if (channel && (property.channel == Channel::X || property.channel == Channel::Y))
        channel->base = std::get<ChannelValue>(before).base = 0;
    if (value == before)
        return std::nullopt;
    if (channel && channel->animation == std::get<ChannelValue>(before).animation)
        channel->animation.reset();
    else if (channel && !channel->animation)
        channel->animation = Animation{};
    return value;
}

} // namespace

Object instanceObject(const Scene& scene, ArtLibrary& art, ScatterInstance instance)
{
    const Scatter& rule = ruleOf(scene, instance.scatter);
    const SpriteMaker maker(ScatterArt(scene, art), instance.scatter);
    const Point home = Candidates(rule.seed).placeOf(instance.id);
    const InstanceEdit* edit = rule.edits.find(instance.id);
    return edit && !edit->erased ? maker.object(maker.make(instance.id, home, edit->position), *edit)
                                 : maker.object(maker.make(instance.id, home));
}

void setInstance(Scene& scene, ArtLibrary& art, ScatterInstance instance, const Object& object)
{
    const Object shown = instanceObject(scene, art, instance);
    if (object == shown && !isErased(scene, instance))
        return;
    const Scatter& rule = ruleOf(scene, instance.scatter);
    const SpriteMaker maker(ScatterArt(scene, art), instance.scatter);
    const Point home = Candidates(rule.seed).placeOf(instance.id);
    const ScatteredSprite sprite = maker.make(instance.id, home);
    const Object ruled = maker.object(sprite);

    // A named motion may have added an offset to the position, which the edit must not add again.
    const Point offset = ruled.position() - sprite.position;
    InstanceEdit edit{.position = maker.placeFor(object.position() - offset, sprite.depth)};
    for (const Property<Object>& property : propertiesOf<Object>()) {
        if (std::optional<Value> value = overrideOf(property, ruled, object); value && canOverride(property))
            edit.overrides.push_back({&property, std::move(*value)});
    }
    editRule(scene, instance.scatter).edits.set(instance.id, std::move(edit));
}

void eraseInstance(Scene& scene, ScatterInstance instance)
{
    editRule(scene, instance.scatter).edits.set(instance.id, {.erased = true});
}

bool isErased(const Scene& scene, ScatterInstance instance)
{
    const InstanceEdit* edit = ruleOf(scene, instance.scatter).edits.find(instance.id);
    return edit && edit->erased;
}

void resetInstance(Scene& scene, ScatterInstance instance)
{
    if (ruleOf(scene, instance.scatter).edits.find(instance.id))
        editRule(scene, instance.scatter).edits.remove(instance.id);
}

} // namespace diorama
