// The writers of json_fields.h.

#include "core/io/json_fields.h"

namespace diorama {
namespace {

std::string hexDigits(std::uint64_t number, int count)
{
    std::string digits(count, '0');
    for (; count > 0; number >>= 4)
        digits[--count] = "0123456789abcdef"[number & 0xf];
    return digits;
}

void writeAnimated(JsonWriter& out, const Animation& animation, double base, double defaultBase)
{
    out.beginObject();
    if (base != defaultBase)
        out.key("base").number(base);
    writeFields(out, animation);
    if (!animation.keys->empty()) {
        writeRecords(out.key("keys"), *animation.keys, JsonWriter::Layout::Inline);
        if (!std::ranges::is_sorted(*animation.keys, {}, &CurveKey::time))
            out.report(Text::tr("the keys are not in order of time"));
    }
    out.end();
}

struct ValueWriter {
    JsonWriter& out;
    const PropertyInfo& property;
    const Value& defaultValue;

    void operator()(std::monostate) const { out.null(); }
    void operator()(bool flag) const { out.flag(flag); }
    void operator()(Ease ease) const { out.string(easeName(ease)); }

    void operator()(Color color) const
    {
        if (property.kind == Kind::Color)
            color.a = 255;
        out.string(colorText(color));
    }

    void operator()(double number) const
    {
        if (property.kind == Kind::Choice)
            out.string(property.choices.at(static_cast<std::size_t>(number)).key);
        else
            out.number(number);
    }

    void operator()(const std::string& text) const
    {
        if (property.kind == Kind::Path)
            out.path(text);
        else
            out.string(text);
    }

    void operator()(const ChannelValue& value) const
    {
        if (value.animation)
            writeAnimated(out, *value.animation, value.base, std::get<ChannelValue>(defaultValue).base);
        else
            out.number(value.base);
    }

    void operator()(const Playback& playback) const
    {
        if (playback == Playback{playback.name})
            out.string(playback.name.str());
        else
            writeRecord(out, playback);
    }

    void operator()(Range range) const
    {
        if (range.min == range.max)
            return out.number(range.min);
        out.beginArray();
        out.number(range.min);
        out.number(range.max);
        out.end();
    }
};

} // namespace

void writeValue(JsonWriter& out, const PropertyInfo& property, const Value& value, const Value& defaultValue)
{
    std::visit(ValueWriter{out, property, defaultValue}, value);
    // An animation's own fields were checked as they were written.
    const auto* channel = std::get_if<ChannelValue>(&value);
    if (std::optional<Text> reason = channel ? property.reject(channel->base) : property.reject(value))
        out.report(std::move(*reason));
}

void writeId(JsonWriter& out, ObjectId id)
{
    out.string(hexDigits(static_cast<std::uint64_t>(id), 16));
}

void writeMotion(JsonWriter& out, const Motion& motion)
{
    out.beginObject();
    for (const Track& track : motion.tracks)
        writeAnimated(out.key(channelProperty(track.channel).key), track.animation, track.offset, 0);
    out.end();
}

std::string colorText(Color color)
{
    return '#' + hexDigits(color.r << 16 | color.g << 8 | color.b, 6) +
           hexDigits(color.a, color.a == 255 ? 0 : 2);
}

} // namespace diorama
