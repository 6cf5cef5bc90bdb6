#pragma once

#include "core/scene/scene.h"
#include "tests/bench/bench.h"

/// Other programs given the same sprites. Each returns milliseconds, or nothing if it was not measured.
namespace diorama::bench {

inline constexpr std::size_t kTiledCapacity = 3'000'000;

/// The median frame of a SpriteGPULayer in Chromium, or of plain images for a `batch` layer. `picture`
/// gets the last frame.
std::optional<double> phaserFrame(Run& run, const Scene& scene, double pan,
                                  const std::filesystem::path& picture = {});
/// The median frame of a SpriteBatch that is filled again each frame, or else only once.
std::optional<double> spriteBatchFrame(Run& run, const Scene& scene, bool refilled);

/// Saves the scene in the run's folder, once, and returns the path.
QString sceneFile(const Run& run, const Scene& scene);
/// Likewise as a Tiled map, with a tile object for each sprite.
QString tiledFile(const Run& run, const Scene& scene);

} // namespace diorama::bench
