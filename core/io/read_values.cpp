// The readers of json_fields.h.

#include "core/io/json_fields.h"
#include "core/io/suggestion.h"
#include "core/support/files.h"
#include "core/support/nearest_name.h"

#include <charconv>

namespace diorama {
namespace {

auto reportExpected(const JsonCursor& at, Text wanted)
{
    at.report(Text::tr("expected %1, found %2").arg(std::move(wanted)).arg(at.describe()));
    return std::nullopt;
}

void reportWithNearest(const JsonCursor& at, Text message, std::string_view name,
                       const std::vector<std::string>& known)
{
    at.report(withNearest(std::move(message), name, known));
}

std::string listOf(const std::vector<std::string>& names)
{
    std::string list;
    for (const std::string& name : names)
        list += (list.empty() ? "" : ", ") + name;
    return list;
}

std::optional<std::uint64_t> parseHex(std::string_view digits)
{
    std::uint64_t number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return problem == std::errc{} && end == digits.data() + digits.size() ? std::optional(number)
                                                                          : std::nullopt;
}

std::optional<Value> readColor(const JsonCursor& at, bool withAlpha)
{
    const std::string_view text = at.text();
    const bool shaped = text.starts_with('#') && (text.size() == 7 || (withAlpha && text.size() == 9));
    const std::optional<std::uint64_t> number = shaped ? parseHex(text.substr(1)) : std::nullopt;
    if (!number) {
        return reportExpected(at, withAlpha ? Text::tr("a colour as \"#rrggbb\" or \"#rrggbbaa\"")
                                            : Text::tr("a colour as \"#rrggbb\""));
    }
    const std::uint64_t rgba = text.size() == 7 ? *number << 8 | 0xff : *number;
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(rgba >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::optional<Value> readChoice(const JsonCursor& at, const std::vector<Choice>& choices)
{
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (at.text() == choices[index].key)
            return static_cast<double>(index);
    }
    std::vector<std::string> keys;
    keys.reserve(choices.size());
    for (const Choice& choice : choices)
        keys.push_back(quoteForMessage(choice.key));
    return reportExpected(at, Text::tr("one of %1").arg(listOf(keys)));
}

std::optional<Value> readEase(const JsonCursor& at)
{
    if (!at.expect(JsonType::String))
        return std::nullopt;
    if (const std::optional<Ease> ease = easeNamed(at.text()))
        return *ease;
    std::vector<std::string> names;
    for (const Ease ease : allEases()) {
        const std::string name = easeName(ease);
        names.push_back(name);
        names.push_back(name.substr(0, name.find('.')));
    }
    reportWithNearest(at, Text::tr("unknown ease %1").arg(at.describe()), at.text(), names);
    return std::nullopt;
}

std::vector<CurveKey> readCurve(const JsonCursor& at)
{
    std::vector<CurveKey> keys = readRecords<CurveKey>(at);
    if (std::ranges::is_sorted(keys, {}, &CurveKey::time))
        return keys;
    at.report(Text::tr("the keys are not in order of time"));
    return {};
}

std::optional<ChannelValue> readAnimated(const JsonCursor& at, double defaultBase, Range range)
{
    ChannelValue value{defaultBase, Animation{}};
    if (!readFields(at, *value.animation, {"base", "keys"}))
        return std::nullopt;
    if (const std::optional<JsonCursor> base = at.find("base"))
        value.base = readNumber(*base, range).value_or(defaultBase);
    if (const std::optional<JsonCursor> keys = at.find("keys"))
        value.animation->keys = readCurve(*keys);
    return value;
}

std::optional<Value> readChannel(const JsonCursor& at, double defaultBase, Range range)
{
    if (at.is(JsonType::Number))
        return ChannelValue{at.number()};
    if (at.is(JsonType::Object))
        return readAnimated(at, defaultBase, range);
    return reportExpected(at, Text::tr("a number or an animation"));
}

std::optional<Value> readPlayback(const JsonCursor& at)
{
    Playback playback;
    if (at.is(JsonType::String))
        playback.name = at.text();
    else if (at.is(JsonType::Object))
        readFields(at, playback);
    else
        return reportExpected(at, Text::tr("the name of an animation, or an object"));
    return playback;
}

std::optional<Value> readRange(const JsonCursor& at)
{
    if (at.is(JsonType::Number))
        return Range{at.number(), at.number()};
    if (!at.is(JsonType::Array) || at.size() != 2)
        return reportExpected(at, Text::tr("a number or [min, max]"));
    Range range;
    for (const JsonCursor end : at) {
        if (!end.expect(JsonType::Number))
            return std::nullopt;
        (end.index() == 0 ? range.min : range.max) = end.number();
    }
    return range;
}

std::optional<Value> readUnchecked(const JsonCursor& at, const PropertyInfo& property,
                                   const Value& defaultValue)
{
    if (property.optional && at.is(JsonType::Null))
        return Value{};
    switch (property.kind) {
    case Kind::Flag: return at.expect(JsonType::Flag) ? std::optional<Value>(at.flag()) : std::nullopt;
    case Kind::Number:
    case Kind::Integer: return at.expect(JsonType::Number) ? std::optional<Value>(at.number()) : std::nullopt;
    case Kind::Choice: return readChoice(at, property.choices);
    case Kind::Color:
    case Kind::ColorAlpha: return readColor(at, property.kind == Kind::ColorAlpha);
    case Kind::Ease: return readEase(at);
    case Kind::Channel: return readChannel(at, std::get<ChannelValue>(defaultValue).base, property.range);
    case Kind::Playback: return readPlayback(at);
    case Kind::Range: return readRange(at);
    default: break;
    }
    if (!at.expect(JsonType::String))
        return std::nullopt;
    return property.kind == Kind::Path ? resolvePath(at.text(), at.folder()) : std::string(at.text());
}

} // namespace

std::optional<double> readNumber(const JsonCursor& at, Range range)
{
    if (!at.expect(JsonType::Number))
        return std::nullopt;
    if (range.contains(at.number()))
        return at.number();
    at.report(*PropertyInfo{.kind = Kind::Number, .range = range}.reject(at.number()));
    return std::nullopt;
}

std::optional<Value> readValue(const JsonCursor& at, const PropertyInfo& property, const Value& defaultValue)
{
    std::optional<Value> value = readUnchecked(at, property, defaultValue);
    // The members of an object were checked one by one, each at its own place.
    if (value && !at.is(JsonType::Object)) {
        if (std::optional<Text> reason = property.reject(*value)) {
            at.report(std::move(*reason));
            value.reset();
        }
    }
    return value;
}

std::optional<ObjectId> readId(const JsonCursor& at)
{
    const std::optional<std::uint64_t> number = at.text().size() == 16 ? parseHex(at.text()) : std::nullopt;
    if (!number)
        return reportExpected(at, Text::tr("an id of 16 hexadecimal digits"));
    return static_cast<ObjectId>(*number);
}

Motion readMotion(const JsonCursor& at)
{
    Motion motion;
    if (!at.expect(JsonType::Object))
        return motion;
    std::vector<std::string> channels(kChannelCount);
    for (int index = 0; index < kChannelCount; ++index)
        channels[index] = channelProperty(static_cast<Channel>(index)).key;
    for (const JsonCursor member : at) {
        const auto found = std::ranges::find(channels, member.key());
        if (found == channels.end())
            reportUnknownKey(member, channels);
        else if (const std::optional<ChannelValue> value = readAnimated(member, 0, {}))
            motion.set(static_cast<Channel>(found - channels.begin()), value->animation, value->base);
    }
    return motion;
}

void reportUnknownKey(const JsonCursor& member, const std::vector<std::string>& known)
{
    const Text message = Text::tr("unknown key %1").arg(quoteForMessage(member.key()));
    if (nearestName(member.key(), known))
        reportWithNearest(member, message, member.key(), known);
    else
        member.report(Text::tr("%1; the keys here are %2").arg(message).arg(listOf(known)));
}

bool expectKeys(const JsonCursor& at, KeyList known)
{
    if (!at.expect(JsonType::Object))
        return false;
    for (const JsonCursor member : at) {
        if (std::ranges::find(known, member.key()) == known.end())
            reportUnknownKey(member, {known.begin(), known.end()});
    }
    return true;
}

} // namespace diorama
