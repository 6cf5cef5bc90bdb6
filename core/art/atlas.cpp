#include "core/art/atlas.h"

#include "core/art/atlases/formats.h"
#include "core/art/picture_file.h"

#include <charconv>
#include <cmath>

namespace diorama {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::optional<double> parseCoordinate(std::string_view text)
{
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !isCoordinate(number))
        return std::nullopt;
    return number;
}

PixelRect roundedRect(Point corner, Point size)
{
    return {int(std::lround(corner.x)), int(std::lround(corner.y)), int(std::lround(size.x)),
            int(std::lround(size.y))};
}

int lineAt(std::string_view text, std::size_t offset)
{
    text = text.substr(0, offset);
    return 1 + int(std::count(text.begin(), text.end(), '\n'));
}

Result<Atlas> parseAtlas(std::string_view text)
{
    if (text.starts_with("\xef\xbb\xbf"))
        text.remove_prefix(3);
    const std::string_view start = trimmed(text);
    if (start.empty())
        return fail({.message = Text::tr("the file is empty")});
    const bool json =
        start.front() == '{' || start.front() == '[' || start.starts_with("//") || start.starts_with("/*");
    const bool xml = start.front() == '<' || start.starts_with("\xff\xfe<");
    Result<Atlas> atlas = json  ? parseJsonAtlas(text)
                          : xml ? parseStarlingAtlas(text)
                                : parseLibgdxAtlas(text);
    if (atlas && atlas->frames.empty())
        return fail({.message = Text::tr("the atlas has no frames")});
    return atlas;
}

const std::vector<std::string>& atlasExtensions()
{
    static const std::vector<std::string> extensions{".json", ".xml", ".atlas", ".txt", ".pack"};
    return extensions;
}

bool hasAtlasExtension(const std::filesystem::path& path)
{
    const std::vector<std::string>& known = atlasExtensions();
    return std::find(known.begin(), known.end(), lowerCaseExtension(path)) != known.end();
}

FrameAnimation evenAnimation(std::vector<Symbol> frames, double frameDuration)
{
    const double duration = frameDuration * double(frames.size());
    return {.frames = std::move(frames), .duration = duration};
}

FrameAnimation timedAnimation(std::vector<Symbol> frames, std::vector<double> durations)
{
    if (std::equal(durations.begin() + 1, durations.end(), durations.begin()))
        return evenAnimation(std::move(frames), durations.front());
    return {.frames = std::move(frames), .durations = std::move(durations)};
}

} // namespace diorama
