#include "core/effects/filter_json.h"

#include "core/effects/builtin_filters.h"
#include "core/effects/drawn_texture.h"

namespace diorama {
namespace {

const PropertyInfo kAnyChannel{.kind = Kind::Channel};
const PropertyInfo kAnyColor{.kind = Kind::ColorAlpha};
constexpr std::array<std::string_view, 4> kOwnKeys{"type", "shader", "name", "enabled"};

std::string textIn(const JsonCursor& owner, std::string_view key, Kind kind = Kind::Name)
{
    const std::optional<JsonCursor> at = owner.find(key);
    return std::get<std::string>(
        (at ? readValue(*at, {.kind = kind}, {}) : std::nullopt).value_or(std::string()));
}

ObjectId objectIn(const JsonCursor& owner)
{
    const std::optional<JsonCursor> at = owner.find("object");
    return (at ? readId(*at) : std::nullopt).value_or(ObjectId{});
}

void writeText(JsonWriter& out, std::string_view key, const std::string& text)
{
    if (!text.empty())
        out.key(key).string(text);
}

void writeObject(JsonWriter& out, ObjectId object)
{
    if (object != ObjectId{})
        writeId(out.key("object"), object);
}

FilterPicture readPicture(const JsonCursor& at)
{
    if (!expectKeys(at, {"texture", "frame", "layer", "object"}))
        return {};
    FilterPicture picture{textIn(at, "texture"), textIn(at, "frame"), textIn(at, "layer"), objectIn(at)};
    if (int{!picture.texture.empty()} + int{!picture.layer.empty()} + int{picture.object != ObjectId{}} > 1)
        at.report(Text::tr("expected only one of \"texture\", \"layer\" and \"object\""));
    return picture;
}

template <class T>
std::optional<FilterValue> narrowed(const std::optional<Value>& value)
{
    return value ? std::optional<FilterValue>(std::get<T>(*value)) : std::nullopt;
}

/// Goes by the value's own form, since a shader file is not at hand. An animation without a base has zero
/// unless `setting` says otherwise.
std::optional<FilterValue> readFilterValue(const JsonCursor& at, const ShaderSetting* setting)
{
    if (at.is(JsonType::Flag))
        return at.flag();
    if (at.is(JsonType::String) && at.text().starts_with('#'))
        return narrowed<Color>(readValue(at, kAnyColor, {}));
    if (at.is(JsonType::String))
        return std::string(at.text());
    if (at.is(JsonType::Object) &&
        (setting ? setting->isPicture() : at.find("texture") || at.find("layer") || at.find("object")))
        return readPicture(at);
    const auto* fallback = setting ? std::get_if<ChannelValue>(&setting->defaultValue) : nullptr;
    return narrowed<ChannelValue>(readValue(at, kAnyChannel, fallback ? *fallback : ChannelValue{}));
}

void readValues(const JsonCursor& at, Filter& filter, const ShaderFile* file)
{
    for (const JsonCursor member : at) {
        if (std::ranges::count(kOwnKeys, member.key()) > 0)
            continue;
        const ShaderSetting* setting = file ? file->find(member.key()) : nullptr;
        if (file && !setting) {
            std::vector<std::string> known(kOwnKeys.begin(), kOwnKeys.end());
            for (const ShaderSetting& each : file->settings)
                known.emplace_back(each.info.key);
            reportUnknownKey(member, known);
        } else if (std::optional<FilterValue> value = readFilterValue(member, setting)) {
            if (std::optional<Text> reason = setting ? setting->reject(*value) : std::nullopt)
                member.report(std::move(*reason));
            else
                filter.values.emplace(member.key(), std::move(*value));
        }
    }
}

Filter readFilter(const JsonCursor& at)
{
    if (!at.expect(JsonType::Object))
        return {};
    Filter filter{.shader = textIn(at, "shader", Kind::Path), .name = textIn(at, "name")};
    if (const std::optional<JsonCursor> enabled = at.find("enabled");
        enabled && enabled->expect(JsonType::Flag))
        filter.enabled = enabled->flag();
    const std::optional<JsonCursor> type = at.find("type");
    if (type.has_value() == !filter.shader.empty()) {
        at.report(Text::tr("expected either \"type\" or \"shader\""));
    } else if (!type) {
        readValues(at, filter, nullptr);
    } else {
        PropertyInfo types{.kind = Kind::Choice};
        for (const BuiltinFilter& builtin : builtinFilters())
            types.choices.push_back({builtin.type, builtin.label});
        if (readValue(*type, types, {})) {
            filter.type = type->text();
            readValues(at, filter, &findBuiltinFilter(filter.type)->code->file);
        }
    }
    return filter;
}

struct FilterValueWriter {
    JsonWriter& out;

    void operator()(bool flag) const { out.flag(flag); }
    void operator()(Color color) const { out.string(colorText(color)); }
    void operator()(const std::string& choice) const { out.string(choice); }
    /// No base equals this default, so an animation always states its own.
    void operator()(const ChannelValue& value) const
    {
        writeValue(out, kAnyChannel, value, ChannelValue{kInfinity});
    }
    void operator()(const FilterPicture& picture) const
    {
        out.beginObject();
        writeText(out, "texture", picture.texture.str());
        writeText(out, "frame", picture.frame.str());
        if (!picture.layer.empty() || (picture.texture.empty() && picture.object == ObjectId{}))
            out.key("layer").string(picture.layer);
        writeObject(out, picture.object);
        out.end();
    }
};

void writeFilter(JsonWriter& out, const Filter& filter)
{
    out.beginObject();
    const BuiltinFilter* builtin = filter.shader.empty() ? findBuiltinFilter(filter.type) : nullptr;
    if (filter.shader.empty())
        out.key("type").string(filter.type);
    else
        out.key("shader").path(filter.shader);
    if (filter.shader.empty() && !builtin)
        out.report(Text::tr("expected either \"type\" or \"shader\""));
    writeText(out, "name", filter.name);
    if (!filter.enabled)
        out.key("enabled").flag(false);
    for (const auto& [key, value] : filter.values) {
        std::visit(FilterValueWriter{out.key(key)}, value);
        const ShaderSetting* setting = builtin ? builtin->code->file.find(key) : nullptr;
        if (std::optional<Text> reason = setting ? setting->reject(value) : std::nullopt)
            out.report(std::move(*reason));
    }
    out.end();
}

Text tooManyFilters()
{
    return Text::tr("a stack can have %1 filters at most").arg(kMaxStackFilters);
}

} // namespace

FilterStack readFilterStack(const JsonCursor& at)
{
    FilterStack stack;
    if (!at.expect(JsonType::Array))
        return stack;
    if (at.size() > kMaxStackFilters) {
        at.report(tooManyFilters());
        return stack;
    }
    for (const JsonCursor item : at)
        stack.filters.push_back(readFilter(item));
    return stack;
}

void writeFilterStack(JsonWriter& out, const FilterStack& stack)
{
    out.beginArray();
    for (const Filter& filter : stack.filters)
        writeFilter(out, filter);
    out.end();
    if (stack.filters.size() > kMaxStackFilters)
        out.report(tooManyFilters());
}

LayerShader readLayerShader(const JsonCursor& at)
{
    LayerShader shader{readFilter(at)};
    if (!shader.step.type.empty())
        at.report(
            Text::tr("a layer's shader needs \"shader\", a GLSL file; built-in filters go in \"filters\""));
    return shader;
}

void writeLayerShader(JsonWriter& out, const LayerShader& shader)
{
    writeFilter(out, shader.step);
}

TextureDrawing readTextureDrawing(const JsonCursor& at)
{
    TextureDrawing drawing;
    if (readFields(at, drawing, {"layer", "lastLayer", "object"})) {
        drawing.layer = textIn(at, "layer");
        drawing.lastLayer = textIn(at, "lastLayer");
        drawing.object = objectIn(at);
    }
    return drawing;
}

void writeTextureDrawing(JsonWriter& out, const TextureDrawing& drawing)
{
    out.beginObject();
    writeText(out, "layer", drawing.layer);
    writeText(out, "lastLayer", drawing.lastLayer);
    writeObject(out, drawing.object);
    writeFields(out, drawing);
    out.end();
}

} // namespace diorama
