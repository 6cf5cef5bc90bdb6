#include "starter.h"

#include "render/offscreen.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_image_write.h>

#include <cctype>
#include <chrono>
#include <cstdio>
#include <sstream>

namespace diorama::starter {
namespace {

constexpr const char* kUsage = R"(Options:
  --scene NAME          another scene of this export, or the path of a .level file
  --time MS  --camera X,Y  --zoom Z  --size WxH
  --screenshot OUT.png  draw one frame, write it and exit
  --frames N  --pan PX  time N frames, 16 ms and PX pixels apart, and exit
Drag or use the arrow keys to pan, and the wheel or + and - to zoom. Space pauses, Home goes back.
B shows the shapes of bodies.
)";

/// Reads numbers that `separator` parts, and nothing else.
template <class First, class... Rest>
bool readNumbers(const std::string& text, [[maybe_unused]] char separator, First& first, Rest&... rest)
{
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    return stream >> first && ((std::tolower(stream.get()) == separator && stream >> rest) && ...) && stream.eof();
}

bool readOption(const std::string& name, const std::string& value, const std::string& folder, Options& options)
{
    if (name == "--scene")
        options.levelFile = value.ends_with(".level") ? value : folder + "/" + value + ".level";
    else if (name == "--screenshot")
        options.screenshot = value;
    else if (name == "--time")
        return readNumbers(value, 0, options.time);
    else if (name == "--camera")
        return readNumbers(value, ',', options.camera.x, options.camera.y);
    else if (name == "--zoom")
        return readNumbers(value, 0, options.camera.zoom) && options.camera.zoom > 0;
    else if (name == "--size")
        return readNumbers(value, 'x', options.width, options.height) && options.width > 0 && options.height > 0;
    else if (name == "--frames")
        return readNumbers(value, 0, options.frames) && options.frames > 0;
    else
        return name == "--pan" && readNumbers(value, 0, options.pan);
    return !value.empty();
}

game::Status drawFrame(game::World& world, const Offscreen& offscreen)
{
    world.clear();
    game::Status drawn = world.draw();
    offscreen.finish();
    return drawn;
}

void timeFrames(game::World& world, const Options& options, const Offscreen& offscreen, double loadMs)
{
    std::vector<double> times;
    for (int frame = 0; frame < options.frames; ++frame) {
        game::Camera camera = world.camera();
        camera.x += options.pan;
        world.setCamera(camera);
        world.setTime(world.time() + 16);
        const auto start = std::chrono::steady_clock::now();
        drawFrame(world, offscreen);
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    const game::Stats stats = world.stats();
    std::printf("{\"sprites\": %zu, \"spritesDrawn\": %zu, \"drawCalls\": %zu, \"loadMs\": %.3f, \"frameMs\": %.3f}\n",
                stats.sprites, stats.spritesDrawn, stats.drawCalls, loadMs, times[times.size() / 2]);
}

game::Status writePng(const Offscreen& offscreen, const std::string& path)
{
    std::vector<std::uint8_t> pixels = offscreen.pixels();
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        if (const int alpha = pixels[index | 3]; alpha != 0 && index % 4 != 3)
            pixels[index] = static_cast<std::uint8_t>(std::min(255, (pixels[index] * 255 + alpha / 2) / alpha));
    }
    if (stbi_write_png(path.c_str(), offscreen.target().width, offscreen.target().height, 4, pixels.data(), 0) == 0)
        return {false, path + ": the picture cannot be written"};
    return {};
}

} // namespace

std::optional<Options> parseOptions(int count, char** arguments, const std::string& levelsFolder)
{
    Options options;
    for (int index = 1; index < count; ++index) {
        const std::string argument = arguments[index];
        const std::size_t equals = argument.find('=');
        const std::string name = argument.substr(0, equals);
        const std::string value =
            equals != std::string::npos ? argument.substr(equals + 1) : ++index < count ? arguments[index] : "";
        if (!readOption(name, value, levelsFolder, options)) {
            std::fprintf(stderr, "Cannot use %s %s\n%s", name.c_str(), value.c_str(), kUsage);
            return std::nullopt;
        }
    }
    return options;
}

game::Status runOffscreen(game::World& world, const Options& options, GetProcAddress getProcAddress, double loadMs)
{
    const GlLoader loader = [=](const char* name) { return reinterpret_cast<void*>(getProcAddress(name)); };
    const Offscreen offscreen(loader, options.width, options.height);
    if (!offscreen.failure().empty())
        return {false, offscreen.failure()};
    gl::Api(loader).Viewport(0, 0, options.width, options.height);
    if (game::Status drawn = drawFrame(world, offscreen); !drawn)
        return drawn;
    if (options.frames > 0)
        timeFrames(world, options, offscreen, loadMs);
    return options.screenshot.empty() ? game::Status{} : writePng(offscreen, options.screenshot);
}

} // namespace diorama::starter
