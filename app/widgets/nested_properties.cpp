#include "app/widgets/nested_properties.h"

#include "core/motion/track_edits.h"
#include "core/scene/properties.h"

namespace diorama {
namespace {

/// A property of the `Whole` that `outer` holds.
template <class Whole, class Get, class Set>
FormProperty partOf(const FormProperty& outer, PropertyInfo info, Value defaultValue, Get get, Set set)
{
    return {std::move(info), std::move(defaultValue),
            [outerGet = outer.get, get](const void* owner) -> std::optional<Value> {
                const std::optional<Value> whole = outerGet(owner);
                return whole ? std::optional<Value>(get(std::get<Whole>(*whole))) : std::nullopt;
            },
            [outerGet = outer.get, outerSet = outer.set, set](void* owner, const Value& value) {
                if (std::optional<Value> whole = outerGet(owner)) {
                    set(std::get<Whole>(*whole), value);
                    outerSet(owner, *whole);
                }
            }};
}

FormProperty animationPart(const FormProperty& channel, const Property<Animation>& row,
                           const Gravity& gravity)
{
    PropertyInfo info = row;
    if (row.key == std::string_view("amplitude") || row.key == std::string_view("velocity"))
        info.unit = channel.info.unit;
    return partOf<ChannelValue>(
        channel, info, row.defaultValue(),
        [&row](const ChannelValue& value) -> std::optional<Value> {
            return value.animation && row.appliesTo(*value.animation)
                       ? std::optional(row.get(*value.animation))
                       : std::nullopt;
        },
        [&row, gravity, which = channel.info.channel](ChannelValue& value, const Value& part) {
            if (row.kind == Kind::Ease)
                changeEase(value.animation.value(), std::get<Ease>(part), which, gravity());
            else
                row.set(value.animation.value(), part);
        });
}

PropertyParts channelParts(const FormProperty& channel, const Gravity& gravity)
{
    PropertyParts parts;
    PropertyInfo info = channel.info;
    info.kind = Kind::Number;
    parts.main = partOf<ChannelValue>(
        channel, info, std::get<ChannelValue>(channel.defaultValue).base,
        [](const ChannelValue& value) { return value.base; },
        [](ChannelValue& value, const Value& base) { value.base = std::get<double>(base); });
    info.kind = Kind::Flag;
    parts.animated = partOf<ChannelValue>(
        channel, info, false, [](const ChannelValue& value) { return value.animation.has_value(); },
        [which = info.channel](ChannelValue& value, const Value& on) {
            if (!std::get<bool>(on))
                value.animation.reset();
            else if (!value.animation)
                value.animation = defaultAnimation(which);
        });
    for (const Property<Animation>& row : propertiesOf<Animation>())
        parts.nested.push_back(animationPart(channel, row, gravity));
    return parts;
}

PropertyParts playbackParts(const FormProperty& playback)
{
    PropertyParts parts;
    parts.main = partOf<Playback>(
        playback, playback.info, std::string(), [](const Playback& value) { return value.name.str(); },
        [](Playback& value, const Value& name) {
            value.name = std::get<std::string>(name);
            if (value.name.empty())
                value = {};
        });
    for (const Property<Playback>& row : propertiesOf<Playback>()) {
        if (row.section.empty())
            continue;
        parts.nested.push_back(partOf<Playback>(
            playback, row, row.defaultValue(),
            [&row](const Playback& value) -> std::optional<Value> {
                return !value.name.empty() && row.appliesTo(value) ? std::optional(row.get(value))
                                                                   : std::nullopt;
            },
            [&row](Playback& value, const Value& part) { row.set(value, part); }));
    }
    return parts;
}

} // namespace

PropertyParts takeApart(const FormProperty& property, const Gravity& gravity)
{
    switch (property.info.kind) {
    case Kind::Channel: return channelParts(property, gravity);
    case Kind::Playback: return playbackParts(property);
    default: return {property};
    }
}

} // namespace diorama
