#pragma once

#include "core/art/picture.h"
#include "core/art/sheet.h"

namespace diorama {

inline constexpr std::uintmax_t kMaxDescriptionBytes = std::uintmax_t{64} << 20;
/// Milliseconds a frame, for new animations and those whose file gives no timing.
inline constexpr double kDefaultFrameTime = 100;
/// The name of the animation in a file that holds one and does not name it.
inline constexpr const char* kDefaultAnimation = "default";

struct AtlasPage {
    std::string picture; ///< As the description writes it; may be empty.
    bool premultiplied = false;
};

struct AtlasFrame {
    std::string name;
    int page = 0;
    PixelRect stored; ///< As it lies on the page.
    int quarters = 0; ///< How far clockwise it was turned to lie there.
    Point offset{0};  ///< Of the stored part, from the top left of the untrimmed frame.
    Point size{0};    ///< Untrimmed.
    Point pivot{0.5};
    std::optional<Borders> borders;
    /// Three corners each, in pixels of the upright stored part. If there are any, what lies outside them
    /// belongs to other frames.
    std::vector<Point> triangles;

    /// Of the stored part.
    glm::ivec2 uprightSize() const
    {
        return quarters % 2 == 0 ? glm::ivec2(stored.width, stored.height)
                                 : glm::ivec2(stored.height, stored.width);
    }
};

/// What one description file says, in the same terms whichever tool wrote it.
struct Atlas {
    std::vector<AtlasPage> pages;
    std::vector<AtlasFrame> frames;
    std::map<std::string, FrameAnimation> animations;
    std::vector<std::string> linked; ///< Other descriptions that belong to the same atlas.
};

/// The format is told by the content. Errors name no file.
Result<Atlas> parseAtlas(std::string_view text);

/// Lower case, with the dot.
const std::vector<std::string>& atlasExtensions();
bool hasAtlasExtension(const std::filesystem::path& path);

FrameAnimation evenAnimation(std::vector<Symbol> frames, double frameDuration = kDefaultFrameTime);
/// Even, if the durations are all the same.
FrameAnimation timedAnimation(std::vector<Symbol> frames, std::vector<double> durations);

} // namespace diorama
