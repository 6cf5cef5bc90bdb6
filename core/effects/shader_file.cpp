#include "core/effects/shader_file.h"

#include "core/effects/shader_tokens.h"
#include "core/level/effects.h"

#include <cmath>

namespace diorama {
namespace {

constexpr std::size_t kMaxPasses = 16;
constexpr Range kAnyNumber{-1e6, 1e6};

/// Symbols keep their text for good, which a `PropertyInfo` needs.
const char* lasting(std::string_view text)
{
    return Symbol(text).str().c_str();
}

/// "Wave height" for waveHeight and wave_height, and "Offset X" for offsetX.
Text labelOf(std::string_view name)
{
    const auto isUpper = [&](std::size_t at) {
        return at < name.size() && name[at] >= 'A' && name[at] <= 'Z';
    };
    std::string label;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool startsWord = at > 0 && isUpper(at) && !isUpper(at - 1);
        if (startsWord && name[at - 1] != '_')
            label += ' ';
        if (at == 0 && name[at] >= 'a' && name[at] <= 'z')
            label += static_cast<char>(name[at] - 'a' + 'A');
        else if (startsWord && at + 1 < name.size() && !isUpper(at + 1))
            label += static_cast<char>(name[at] - 'A' + 'a');
        else
            label += name[at] == '_' ? ' ' : name[at];
    }
    return Text::plain(label);
}

/// "0..64 px: help", "water | heat: help", or any part of those.
PropertyInfo infoFrom(const std::string& comment)
{
    PropertyInfo info{.range = kAnyNumber};
    ShaderTokens tokens(comment);
    if (ShaderTokens ahead = tokens; const std::optional<double> least = ahead.number()) {
        if (const std::optional<double> most = ahead.take("..") ? ahead.number() : std::nullopt) {
            info.range = {*least, *most};
            tokens = ahead;
        }
    }
    if (ShaderTokens ahead = tokens; !ahead.word().empty() && ahead.take("|")) {
        do {
            const std::string_view key = tokens.word();
            info.choices.push_back({lasting(key), labelOf(key)});
        } while (tokens.take("|"));
    }
    info.unit = tokens.take("px")    ? Unit::Pixels
                : tokens.take("ms")  ? Unit::Milliseconds
                : tokens.take("rad") ? Unit::Radians
                                     : Unit::Factor;
    tokens.take(":");
    info.help = Text::plain(tokens.rest());
    return info;
}

class ShaderParser {
public:
    Result<ShaderFile> parse(std::string_view text)
    {
        const std::vector<ShaderLine> lines = linesOfShader(text);
        // Pragmas name uniforms, which may come after them.
        for (const bool pragmas : {false, true}) {
            for (line_ = 1; line_ <= std::ssize(lines); ++line_) {
                const ShaderLine& line = lines[line_ - 1];
                if (const std::optional<Text> problem = pragmas ? readRest(line.code) : readUniform(line))
                    return fail({.message = *problem, .line = line_});
            }
        }
        if (file_.passes.empty())
            file_.passes.push_back({"shade"});
        return std::move(file_);
    }

private:
    /// Nothing if they are not `count` plain numbers, or one for all.
    static std::optional<std::vector<double>> readDefault(ShaderTokens& tokens, std::string_view type,
                                                          std::size_t count)
    {
        if (!tokens.take("="))
            return std::vector<double>(count, count > 2 ? 1 : 0);
        if (type == "bool")
            return tokens.take("true")    ? std::optional(std::vector{1.0})
                   : tokens.take("false") ? std::optional(std::vector{0.0})
                                          : std::nullopt;
        if (count > 1 && !(tokens.take(type) && tokens.take("(")))
            return std::nullopt;
        std::vector<double> values;
        do {
            const std::optional<double> value = tokens.number();
            if (!value)
                return std::nullopt;
            values.push_back(*value);
        } while (count > 1 && tokens.take(","));
        if (values.size() == 1)
            values.resize(count, values.front());
        return values.size() == count && (count == 1 || tokens.take(")")) ? std::optional(values)
                                                                          : std::nullopt;
    }

    std::optional<Text> readUniform(const ShaderLine& line)
    {
        static const std::map<std::string_view, std::size_t> kCounts{
            {"float", 1}, {"int", 1}, {"bool", 1}, {"vec2", 2}, {"vec3", 3}, {"vec4", 4}, {"sampler2D", 0}};
        ShaderTokens tokens(line.code);
        if (!tokens.take("uniform"))
            return std::nullopt;
        const std::string type(tokens.word());
        const std::string name(tokens.word());
        if (!kCounts.contains(type))
            return Text::tr(
                "a uniform must be a float, an int, a bool, a vec2, a vec3, a vec4 or a sampler2D");
        for (const char* given : {"place", "local", "screen", "viewSize", "camera", "zoom", "time"}) {
            if (name == given)
                return Text::tr("every shader is given \"%1\"; remove this line").arg(name);
        }
        const auto values = readDefault(tokens, type, kCounts.at(type));
        if (name.empty() || !values || !tokens.take(";") || !tokens.rest().empty())
            return Text::tr("expected one uniform on the line, with plain numbers as its default");
        file_.uniforms.push_back({type, name, values->empty() ? file_.pictureCount : file_.numberCount});
        return addSettings(type, name, infoFrom(line.comment), *values);
    }

    std::optional<Text> addSettings(const std::string& type, const std::string& name, PropertyInfo info,
                                    const std::vector<double>& values)
    {
        if (info.range.min > info.range.max || !Range{}.contains(info.range.min) ||
            !Range{}.contains(info.range.max))
            return Text::tr("a range runs from its least value to its greatest, within %1").arg(Range{}.max);
        if (type == "sampler2D")
            return add(name, std::move(info), Kind::FrameName, FilterPicture{});
        if (type == "bool")
            return add(name, std::move(info), Kind::Flag, values[0] != 0);
        if (values.size() > 2) {
            const auto byte = [&](std::size_t at) {
                return static_cast<std::uint8_t>(
                    at < values.size() ? std::lround(std::clamp(values[at], 0.0, 1.0) * 255) : 255);
            };
            return add(name, std::move(info), values.size() == 3 ? Kind::Color : Kind::ColorAlpha,
                       Color{byte(0), byte(1), byte(2), byte(3)});
        }
        if (type == "int" && !info.choices.empty()) {
            const auto chosen = static_cast<std::size_t>(
                std::clamp(values[0], 0.0, static_cast<double>(info.choices.size() - 1)));
            const std::string key = info.choices[chosen].key;
            return add(name, std::move(info), Kind::Choice, key);
        }
        info.choices.clear();
        const auto number = [&](std::size_t at) {
            return ChannelValue{std::clamp(values[at], info.range.min, info.range.max)};
        };
        if (values.size() == 1)
            return add(name, info, Kind::Channel, number(0));
        const std::optional<Text> problem = add(name + "X", info, Kind::Channel, number(0));
        return problem ? problem : add(name + "Y", info, Kind::Channel, number(1));
    }

    std::optional<Text> add(const std::string& key, PropertyInfo info, Kind kind, FilterValue value)
    {
        if (file_.find(key) || key == "type" || key == "shader" || key == "name" || key == "enabled")
            return Text::tr("the name \"%1\" is taken").arg(key);
        info.key = lasting(key);
        info.label = labelOf(key);
        info.kind = kind;
        int& count = kind == Kind::FrameName ? file_.pictureCount : file_.numberCount;
        file_.settings.push_back({std::move(info), std::move(value), count});
        count += kind == Kind::Color || kind == Kind::ColorAlpha ? 4 : 1;
        if (file_.pictureCount > int{kMaxFilterInputs} || file_.numberCount > int{kMaxFilterNumbers})
            return Text::tr(
                       "a shader can have %1 pictures and %2 numbers at most, and a colour counts as four")
                .arg(kMaxFilterInputs)
                .arg(kMaxFilterNumbers);
        return std::nullopt;
    }

    std::optional<Text> readRest(const std::string& code)
    {
        ShaderTokens tokens(code);
        const bool directive = tokens.take("#");
        const bool pragma = directive && tokens.take("pragma");
        std::optional<Text> problem;
        if (pragma && tokens.take("pass"))
            problem = readPass(tokens);
        else if (pragma && tokens.take("padding"))
            problem = readPadding(tokens);
        else if (!tokens.take(directive ? "version" : "uniform"))
            keep(code);
        file_.body += '\n';
        return problem;
    }

    void keep(const std::string& code)
    {
        file_.body += code;
        file_.anchored = file_.anchored || code.find("place") != std::string::npos ||
                         code.find("local") != std::string::npos;
    }

    struct Term {
        double factor = 1;
        ShaderSetting* setting = nullptr;
    };

    /// "3", "radius" or "3 * radius".
    std::optional<Term> readTerm(ShaderTokens& tokens)
    {
        const std::optional<double> factor = tokens.number();
        if (factor && !Range{0, 1e6}.contains(*factor))
            return std::nullopt;
        if (factor && !tokens.take("*"))
            return Term{*factor};
        const std::string_view key = tokens.word();
        for (ShaderSetting& setting : file_.settings) {
            if (key == setting.info.key && setting.info.kind == Kind::Channel)
                return Term{factor.value_or(1), &setting};
        }
        return std::nullopt;
    }

    std::optional<Text> readPadding(ShaderTokens& tokens)
    {
        std::optional<Term> term;
        do {
            term = readTerm(tokens);
            if (term)
                (term->setting ? term->setting->padding : file_.padding) += term->factor;
        } while (term && tokens.take("+"));
        if (term && tokens.rest().empty())
            return std::nullopt;
        return Text::tr(
            "expected a sum of numbers and of this shader's uniforms, such as \"3 * radius + 1\"");
    }

    std::optional<Text> readPass(ShaderTokens& tokens)
    {
        ShaderPass pass{.function = std::string(tokens.word()), .line = line_};
        bool sound = !pass.function.empty();
        if (tokens.take("detail")) {
            const std::optional<Term> term = readTerm(tokens);
            sound = sound && term && term->setting;
            pass.detail = sound ? term->setting->index : -1;
            pass.factor = sound ? term->factor : 1;
        } else if (tokens.take("scale")) {
            pass.factor = tokens.number().value_or(0);
            sound = sound && std::ranges::count(std::array{1.0, 0.5, 0.25, 0.125, 0.0625}, pass.factor) > 0;
        }
        if (!sound || !tokens.rest().empty())
            return Text::tr(
                "expected a function's name, and then nothing, \"detail\" with a uniform, or \"scale\" "
                "with 0.5, 0.25, 0.125 or 0.0625");
        if (file_.passes.size() == kMaxPasses)
            return Text::tr("a shader can have %1 passes at most").arg(kMaxPasses);
        file_.passes.push_back(std::move(pass));
        return std::nullopt;
    }

    ShaderFile file_;
    int line_ = 0;
};

} // namespace

std::optional<Text> ShaderSetting::reject(const FilterValue& value) const
{
    if (value.index() != defaultValue.index()) {
        static const std::array wanted{
            Text::tr("expected a number or an animation"), Text::tr("expected true or false"),
            Text::tr("expected a colour as \"#rrggbb\" or \"#rrggbbaa\""),
            Text::tr("expected the name of a choice"),
            Text::tr("expected an object that names a texture, a layer or an object")};
        return wanted[defaultValue.index()];
    }
    if (const auto* channel = std::get_if<ChannelValue>(&value))
        return info.reject(channel->base);
    const auto* key = std::get_if<std::string>(&value);
    std::string keys;
    for (const Choice& choice : info.choices) {
        if (!key || *key == choice.key)
            return std::nullopt;
        keys += (keys.empty() ? "\"" : ", \"") + std::string(choice.key) + '"';
    }
    return key ? std::optional(Text::tr("expected one of %1").arg(keys)) : std::nullopt;
}

const ShaderSetting* ShaderFile::find(std::string_view key) const
{
    const auto found =
        std::ranges::find_if(settings, [&](const ShaderSetting& setting) { return key == setting.info.key; });
    return found == settings.end() ? nullptr : &*found;
}

Result<ShaderFile> parseShader(std::string_view text)
{
    return ShaderParser().parse(text);
}

} // namespace diorama
