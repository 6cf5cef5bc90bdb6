#include "core/art/atlases/formats.h"

#include <pugixml.hpp>

namespace diorama {

namespace {

/// Adobe Animate names an animation's frames "run0000", "run0001" and so on, and plays 24 a second by
/// default.
constexpr std::size_t kSequenceDigits = 4;
constexpr double kSequenceFrameDuration = 1000.0 / 24;

/// Empty for a name that is not numbered like that.
std::string sequenceOf(std::string_view name)
{
    if (name.ends_with(".png"))
        name = name.substr(0, name.rfind('.'));
    if (name.size() <= kSequenceDigits ||
        name.find_first_not_of("0123456789", name.size() - kSequenceDigits) != std::string_view::npos)
        return {};
    return std::string(name.substr(0, name.size() - kSequenceDigits));
}

class StarlingReader {
public:
    explicit StarlingReader(std::string_view text) : text_(text) {}

    Result<Atlas> read(const pugi::xml_node& root)
    {
        atlas_.pages.push_back({root.attribute("imagePath").value()});
        for (const pugi::xml_node& node : root.children("SubTexture"))
            addFrame(node);
        if (problem_)
            return fail(*problem_);
        for (auto& [name, frames] : sequences_) {
            std::sort(frames.begin(), frames.end());
            if (frames.size() > 1 && !trimmed(name).empty())
                atlas_.animations[std::string(trimmed(name))] =
                    evenAnimation({frames.begin(), frames.end()}, kSequenceFrameDuration);
        }
        return std::move(atlas_);
    }

private:
    void addFrame(const pugi::xml_node& node)
    {
        AtlasFrame frame{.name = node.attribute("name").value(),
                         .quarters = node.attribute("rotated").as_bool() ? 1 : 0};
        const Point corner = point(node, "x", "y");
        const bool abbreviated = node.attribute("w") && !node.attribute("width");
        frame.stored =
            roundedRect(corner, abbreviated ? point(node, "w", "h") : point(node, "width", "height"));
        frame.size = frame.uprightSize();
        if (const Point size = optionalPoint(node, "frameWidth", "frameHeight"); size.x > 0 && size.y > 0) {
            frame.size = size;
            frame.offset = Point(0) - optionalPoint(node, "frameX", "frameY");
        }

        const std::string sequence = sequenceOf(frame.name);
        if (node.attribute("pivotX") || node.attribute("pivotY"))
            pivot_ = optionalPoint(node, "pivotX", "pivotY");
        else if (sequence.empty() || sequence != lastSequence_)
            pivot_.reset();
        if (pivot_ && frame.size.x > 0 && frame.size.y > 0)
            frame.pivot = *pivot_ / frame.size;
        lastSequence_ = sequence;
        if (!sequence.empty())
            sequences_[sequence].push_back(frame.name);
        atlas_.frames.push_back(std::move(frame));
    }

    double number(const pugi::xml_node& node, const char* name)
    {
        const pugi::xml_attribute attribute = node.attribute(name);
        const std::optional<double> parsed = parseCoordinate(attribute.value());
        if (!parsed && !problem_) {
            problem_ = {.path = node.attribute("name").value(),
                        .message = attribute ? Text::tr("expected a number for \"%1\", found \"%2\"")
                                                   .arg(name)
                                                   .arg(attribute.value())
                                             : Text::tr("\"%1\" is missing").arg(name),
                        .line = lineAt(text_, node.offset_debug())};
        }
        return parsed.value_or(0);
    }

    Point point(const pugi::xml_node& node, const char* x, const char* y)
    {
        return {number(node, x), number(node, y)};
    }

    Point optionalPoint(const pugi::xml_node& node, const char* x, const char* y)
    {
        return {node.attribute(x) ? number(node, x) : 0, node.attribute(y) ? number(node, y) : 0};
    }

    std::string_view text_;
    Atlas atlas_;
    std::optional<Error> problem_;
    std::map<std::string, std::vector<std::string>> sequences_;
    std::string lastSequence_;
    std::optional<Point> pivot_; ///< In pixels. Only a sequence's first frame states it.
};

} // namespace

Result<Atlas> parseStarlingAtlas(std::string_view text)
{
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size()); !parsed)
        return fail({.message = Text::tr("not valid XML, or cut off: %1").arg(parsed.description()),
                     .line = lineAt(text, parsed.offset)});
    const pugi::xml_node root = document.child("TextureAtlas");
    if (!root.child("SubTexture"))
        return fail(
            {.message = Text::tr("not a Starling atlas: it has no TextureAtlas with SubTexture elements")});
    return StarlingReader(text).read(root);
}

} // namespace diorama
