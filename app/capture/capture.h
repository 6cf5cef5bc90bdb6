#pragma once

#include "app/headless/headless_context.h"
#include "core/art/picture.h"
#include "core/support/progress.h"
#include "render/offscreen.h"

namespace diorama {

class Baker;

inline constexpr int kMaxCaptureSide = 1 << 18;
inline constexpr double kMaxCapturePixels = 65536.0 * 65536.0;
inline constexpr int kMaxCaptureFrames = 100'000;

/// What to make pictures of.
struct Capture {
    Camera camera;
    double scale = 1; ///< Pixels for each of the camera's units.
    double time = 0;
    /// If set, there is a numbered picture for each frame from `time` up to, but not at, this.
    std::optional<double> until;
    double framesPerSecond = 30;
    bool transparent = false; ///< Leaves out the background.
    bool inOnePiece = false;  ///< Fails where it would need tiles.
    DrawOptions options;

    Point pixels() const;
    double frameCount() const;
    /// `path`, or for a range, `path` with the number before its extension.
    std::filesystem::path fileOf(const std::filesystem::path& path, int frame) const;
    /// Refuses what is past the limits.
    Result<> check() const;
};

/// Shows a box of the world, with the game's camera at `position` for the parallax.
Camera cameraOfRegion(const Box& region, Point position);

/// Draws a capture with no window, on any one thread. What the GPU cannot draw at once it draws in tiles, and
/// holds only one row of them.
class Capturer {
public:
    /// The baker must be finished, and outlast it.
    static Result<std::unique_ptr<Capturer>> create(Baker& baker, Capture capture);

    /// Each file is whole or absent. Those of a range that were finished before a failure stay.
    Result<> save(const std::filesystem::path& path, const Progress& progress = {});
    /// Draws the first frame again, of a capture that is in one piece.
    Result<FrameStats> inspect(const Probe& probe);
    std::string gpuName() const { return offscreen_.gpuName(); }

    Capturer(std::unique_ptr<HeadlessContext> context, Baker& baker, Capture capture, glm::ivec2 tile);

private:
    Result<> draw(glm::ivec2 corner, double time, const Probe& probe);
    Picture tilePicture() const;
    Result<> saveInTiles(const std::filesystem::path& file, double time, const Progress& progress);

    std::unique_ptr<HeadlessContext> context_;
    Baker& baker_;
    Capture capture_;
    glm::ivec2 pixels_;
    glm::ivec2 tile_;
    Offscreen offscreen_;
    Renderer renderer_;
};

} // namespace diorama
