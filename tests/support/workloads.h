#pragma once

#include "core/scene/scene.h"

/// Large scenes that tests and benchmarks share. Each has one layer, a 1280×720 view and the 64 px frames of
/// tests/data/workloads/trees.json, and is the same on every run and machine.
namespace diorama::test {

inline constexpr std::size_t kForestSprites = 1'400'000;

/// Swaying sprites of 16 to 38 px at 8 parallax depths, in a strip one screen high that runs right from the
/// origin. It is one screen long for every 1,400, so about 2,000 are in view at any count.
Scene forest(std::size_t count = kForestSprites);
/// The same, with a scroll factor of its own for each sprite.
Scene deepForest(std::size_t count = kForestSprites);
/// Moving 4 px sprites, all in view.
Scene swarm(std::size_t count = 1'000'000);
/// Still 8 px sprites in a `batch` layer, all in view.
Scene batchSprites(std::size_t count = 100'000);
/// Every channel of every sprite animated differently, over a strip like the forest's.
Scene everyChannel(std::size_t count = 1'000'000);
/// A frame and a position each, over a square in which about 1,000 are in view.
Scene plainSprites(std::size_t count = 1'000'000);

/// A small generator whose numbers, unlike those of the standard distributions, are the same everywhere.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();
    /// From 0 to `count` - 1.
    int below(std::size_t count) { return static_cast<int>(next() % count); }
    /// Rounded as a designer would type it.
    double between(double min, double max, int decimals = 2);

private:
    std::uint64_t state_;
};

} // namespace diorama::test
