#include "tests/bench/peers.h"
#include "tests/bench/stage.h"
#include "tests/support/workloads.h"

namespace diorama::bench {
namespace {

constexpr double kPan = 8;

/// Also reports the slowest frame, since a median hides those that rebuild the list of what is in view.
double frameMs(Run& run, const Scene& scene, double pan)
{
    Stage stage(scene);
    const Stage::FrameTimes times = stage.timeFrames(pan);
    run.note(QString("%1 drawn on %2").arg(stage.stats().spritesDrawn).arg(stage.gpuName().c_str()));
    run.report("slowest frame", times.worst, "ms");
    return times.median;
}

void forestFrames(Run& run, const Scene& scene)
{
    const double ours = frameMs(run, scene, kPan);
    const std::optional<double> phaser = phaserFrame(run, scene, kPan);
    run.compare("frame", ours, "Phaser", phaser, 50);
}

void forest(Run& run)
{
    forestFrames(run, test::forest(run.count));
}

void deepForest(Run& run)
{
    forestFrames(run, test::deepForest(run.count));
}

void swarm(Run& run)
{
    const Scene scene = test::swarm(run.count);
    const double ours = frameMs(run, scene, 0);
    run.compare("frame", ours, "Phaser", phaserFrame(run, scene, 0), 2);
}

void batch(Run& run)
{
    const Scene scene = test::batchSprites(run.count);
    const double ours = frameMs(run, scene, 0);
    run.compare("frame", ours, "Phaser", phaserFrame(run, scene, 0), 2);
    if (const std::optional<double> refilled = spriteBatchFrame(run, scene, true))
        run.compare("frame", ours, "SpriteBatch, refilled", refilled, 1);
    if (const std::optional<double> once = spriteBatchFrame(run, scene, false))
        run.compare("frame", ours, "SpriteBatch, static", once);
}

void hardware(Run& run)
{
    if (const std::string gpu = Stage(Scene()).gpuName(); gpu.find("llvmpipe") != std::string::npos)
        throw LeftOut("this machine has no GPU; the targets are for an H100");
    run.report("forest frame", frameMs(run, test::forest(run.count), kPan), "ms", 0.4);
    run.report("swarm frame, 5 for every 7", frameMs(run, test::swarm(run.count * 5 / 7), 0), "ms", 7);
}

void memory(Run& run)
{
    const auto bytesEach = [&](const Scene& scene) {
        return static_cast<double>(Stage(scene).stats().gpuBytes) / static_cast<double>(run.count);
    };
    run.report("GPU memory a sprite, plain", bytesEach(test::plainSprites(run.count)), "B", 48);
    run.report("GPU memory a sprite, forest", bytesEach(test::forest(run.count)), "B", 48);
    run.report("GPU memory a sprite, swarm", bytesEach(test::swarm(run.count)), "B", 48);
    run.report("GPU memory a sprite, every channel", bytesEach(test::everyChannel(run.count)), "B", 84);
}

void huge(Run& run)
{
    const double usual =
        Stage(test::forest(std::min(run.count, test::kForestSprites))).timeFrames(kPan).median;
    run.compare("frame", frameMs(run, test::forest(run.count), kPan), "our own forest", usual, 0.8);
}

} // namespace

std::vector<Row> frameRows()
{
    return {
        {"forest", "swaying sprites at 8 depths, camera panning", test::kForestSprites, forest},
        {"deep-forest", "the same with continuous depth", test::kForestSprites, deepForest},
        {"swarm", "moving sprites, all in view", 1'000'000, swarm},
        {"batch", "sprites in a batch layer", 100'000, batch},
        {"gpu", "forest and swarm on a real GPU", test::kForestSprites, hardware},
        {"memory", "GPU memory for each sprite", 1'000'000, memory, 1500},
        {"huge", "one very large layer", 16'000'000, huge, 500},
    };
}

} // namespace diorama::bench
