#include "core/objects/object_tables.h"
#include "tests/bench/bench.h"
#include "tests/bench/stage.h"
#include "tests/support/toy_art.h"

namespace diorama::bench {
namespace {

constexpr double kEditTarget = 4;

template <class Part>
ObjectKey add(Scene& scene, ObjectType type, Point at, Part part)
{
    Object object{.x = at.x, .y = at.y, .type = type};
    object.details.edit().parts.edit<Part>() = std::move(part);
    return test::put(scene, std::move(object));
}

template <class Edit>
double medianBake(Stage& stage, Scene& scene, Edit edit)
{
    std::vector<double> times;
    for (int step = 0; step < 41; ++step) {
        edit(step);
        times.push_back(millisecondsFor([&] { stage.bake(scene); }));
        stage.draw();
    }
    return median(times);
}

void measureObjects(Run& run)
{
    const test::ToyArt toys;
    Scene scene = toys.scene();
    scene.view.width = 1280;
    scene.view.height = 720;
    add(scene, ObjectType::Repeat, {0, 600}, Repeat{.height = 240, .endlessX = true, .speedX = 30});
    for (std::size_t index = 0; index < run.count; ++index) {
        const std::size_t column = index / 8;
        const Point at(static_cast<double>(column) * 160, static_cast<double>(index % 8) * 80);
        switch (index % 4) {
        case 0: add(scene, ObjectType::Text, at, TextBlock{"Signpost " + std::to_string(index)}); break;
        case 1: add(scene, ObjectType::NineSlice, at, NineSlice{120, 50}); break;
        case 2:
            add(scene, ObjectType::Shape, at, Shape{.height = 50, .fill = Color{}, .stroke = Color{0, 0, 0}});
            break;
        default: add(scene, ObjectType::Shape, at, Shape{ShapeKind::Point});
        }
    }
    const std::string words =
        QString("The quick brown fox jumps over the lazy dog. ").repeated(22).toStdString();
    const ObjectKey page =
        add(scene, ObjectType::Text, {20, 20}, TextBlock{.string = words, .size = 14, .width = 500});
    const ObjectKey pond = add(scene, ObjectType::Shape, {800, 300},
                               Shape{.kind = ShapeKind::Ellipse, .fill = Color{}, .stroke = Color{}});

    ArtLibrary art;
    run.report("bake", millisecondsFor([&] { Baker(art).update(scene); }), "ms");
    Stage stage(scene);
    run.report("frame", stage.timeFrames(8).median, "ms");
    run.report("bake of a keystroke in 1,000 letters",
               medianBake(stage, scene,
                          [&](int step) {
                              scene.edit(page).details.edit().parts.edit<TextBlock>().string +=
                                  static_cast<char>('0' + step);
                          }),
               "ms", kEditTarget);
    run.report(
        "bake of a step in resizing a stroked ellipse",
        medianBake(stage, scene,
                   [&](int step) { scene.edit(pond).details.edit().parts.edit<Shape>().width = 200 + step; }),
        "ms", kEditTarget);
}

} // namespace

std::vector<Row> objectRows()
{
    return {{"objects", "texts, nine-slices, shapes and markers before an endless repeat", 10'000,
             measureObjects, 5000}};
}

} // namespace diorama::bench
