#include "core/scatter/brush.h"
#include "core/scatter/instance_edits.h"
#include "core/scatter/rule_edits.h"
#include "tests/bench/bench.h"
#include "tests/bench/stage.h"
#include "tests/support/workloads.h"

namespace diorama::bench {
namespace {

/// The forest workload as one scatter, with a count or the density that gives about as many.
Scene scatteredForest(std::size_t count, bool exact)
{
    Scene scene = test::forest(1);
    const ObjectKey key = scene.layers().front().objects[0];
    Object& object = scene.edit(key);
    object.type = ObjectType::Scatter;
    object.x = object.y = 0;
    object.scrollFactorX = object.scaleX = object.scaleY = 1;
    const double screens = std::max(static_cast<double>(count) / 1400, 1.0);
    editRule(scene, key) = {.area = {.width = 1280 * screens, .height = 720},
                            .count = exact ? std::optional<std::uint32_t>(count) : std::nullopt,
                            .density = static_cast<double>(count) / screens / (1280 * 720) * kDensityArea,
                            .scale = {0.25, 0.6},
                            .flipX = 0.5,
                            .speed = {0.7, 1.4},
                            .strength = {0.6, 1.2},
                            .depth = {0.5, 1},
                            .depthAxes = DepthAxes::X};
    return scene;
}

/// In the editor's slices.
void timeBake(Run& run, const QString& name, const Scene& scene)
{
    ArtLibrary art;
    Baker baker(art);
    baker.update(scene);
    double total = 0;
    double longest = 0;
    while (baker.busy()) {
        const double slice = millisecondsFor([&] {
            baker.work(std::chrono::steady_clock::now() + std::chrono::milliseconds(15),
                       {{{0, 0}, {1280, 720}}});
        });
        total += slice;
        longest = std::max(longest, slice);
    }
    run.report("bake a sprite, " + name, total * 1e6 / static_cast<double>(run.count), "ns");
    run.report("longest slice, " + name, longest, "ms", 50);
}

void bakeScatter(Run& run)
{
    timeBake(run, "by density", scatteredForest(run.count, false));
    timeBake(run, "by count", scatteredForest(run.count, true));
}

void editScatter(Run& run)
{
    Scene scene = scatteredForest(run.count, false);
    const ObjectKey key = scene.layers().front().objects[0];
    Stage stage(scene, {16, 9});
    const auto time = [&](const std::function<void(int round)>& edit) {
        std::vector<double> times(21);
        for (int round = 0; round < std::ssize(times); ++round) {
            times[round] = millisecondsFor([&] {
                edit(round);
                stage.bake(scene);
                stage.draw();
            });
        }
        return median(times);
    };
    const ScatterInstance instance{
        key, stage.baker.sourceOf({0, stage.baker.slotsOf(key).front()}).instance.value_or(0)};
    run.report("move one instance",
               time([&](int round) { setInstance(scene, stage.art, instance, {.x = 10.0 * round}); }), "ms",
               4);
    run.report("one move of the brush", time([&](int round) {
                   eraseArea(editRule(scene, key).area, {{30 * round, 300}, {30 * round + 30, 300}, 64}, 1);
               }),
               "ms", 4);
}

void hugeScatter(Run& run)
{
    const double usual =
        Stage(scatteredForest(std::min(run.count, test::kForestSprites), true)).timeFrames(8).median;
    Stage stage(scatteredForest(run.count, true));
    run.report("GPU memory a sprite",
               static_cast<double>(stage.stats().gpuBytes) / static_cast<double>(run.count), "B", 48);
    run.compare("frame", stage.timeFrames(8).median, "the same at the forest's size", usual, 0.8);
}

} // namespace

std::vector<Row> scatterRows()
{
    return {
        {"scatter-bake", "make a scatter's sprites", test::kForestSprites, bakeScatter, 150},
        {"scatter-edit", "edit part of a scatter: rule, bake and upload", test::kForestSprites, editScatter,
         200},
        {"scatter-huge", "one very large scatter", 16'000'000, hugeScatter, 200},
    };
}

} // namespace diorama::bench
