// The command line of a starter program, and the parts of it that need no window.
#pragma once

#include <diorama.h>

namespace diorama::starter {

struct Options {
    std::string levelFile; ///< Empty unless another scene than the starter's own is asked for.
    double time = 0;
    game::Camera camera;
    int width = 0; ///< Zero takes the scene's view.
    int height = 0;
    std::string screenshot;
    int frames = 0;
    double pan = 0;

    /// Whether to call `runOffscreen` rather than show a window.
    bool offscreen() const { return frames > 0 || !screenshot.empty(); }
};

/// Prints the usage and returns nothing if the arguments are wrong.
std::optional<Options> parseOptions(int count, char** arguments, const std::string& levelsFolder);

using GetProcAddress = void (*(*)(const char*))();

/// Times `options.frames` frames and writes `options.screenshot`, whichever are asked for.
game::Status runOffscreen(game::World& world, const Options& options, GetProcAddress getProcAddress, double loadMs);

} // namespace diorama::starter
