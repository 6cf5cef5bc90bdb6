#include "core/bake/baker.h"
#include "core/edit/document.h"
#include "core/motion/lanes.h"
#include "core/motion/named_motions.h"
#include "core/motion/presets.h"
#include "core/motion/stagger.h"
#include "tests/bench/bench.h"
#include "tests/bench/stage.h"
#include "tests/support/workloads.h"

namespace diorama::bench {
namespace {

void animateAll(Run& run)
{
    Document document(test::plainSprites(run.count));
    Stage stage(document.scene(), {16, 9});
    const std::vector<ObjectKey> keys = document.scene().layers().front().objects.slice(0, run.count);
    const MotionTarget all{keys};
    const auto timeEdit = [&](const QString& name, const std::function<void(Scene&)>& edit) {
        run.report(name, millisecondsFor([&] {
                       document.edit("Edit", edit);
                       stage.bake(document.scene());
                       stage.draw();
                   }),
                   "ms");
    };
    const auto timeCurves = [&](const QString& name) {
        run.report(name, millisecondsFor([&] { lanesOf(document.scene(), all); }), "ms", 50);
    };
    const auto slower = [](Track& track) { track.animation.duration += 100; };

    timeCurves("read the curves, none animated");
    timeEdit("apply a preset",
             [&](Scene& scene) { tryMotion(scene, keys, "bob", findMotionPreset("bob")->motion); });
    timeEdit("edit the named motion", [&](Scene& scene) { editTracks(scene, all, Channel::Y, slower); });
    timeEdit("detach", [&](Scene& scene) { detachMotion(scene, keys); });
    timeEdit("stagger",
             [&](Scene& scene) { Stagger(scene, keys, StaggerOrder::LeftToRight).apply(scene, {}); });
    timeCurves("read the curves, all different");
    timeEdit("a step of a drag", [&](Scene& scene) {
        editTracks(scene, {all.objects.first(std::min(keys.size(), kPreviewedObjects))}, Channel::Y, slower);
    });
    timeEdit("the end of a drag", [&](Scene& scene) { editTracks(scene, all, Channel::Y, slower); });
}

} // namespace

std::vector<Row> motionRows()
{
    return {{"animate-all", "animate all of them at once: model, bake and upload", 1'000'000, animateAll}};
}

} // namespace diorama::bench
