#include "app/tools/preview_dialog.h"
#include "app/tools/tools.h"
#include "app/viewport/sight.h"
#include "core/edit/arrange.h"
#include "core/edit/transform.h"

#include <QCoreApplication>

#include <numbers>

namespace diorama {
namespace {

struct Arranging {
    Q_DECLARE_TR_FUNCTIONS(Arranging)

public:
    explicit Arranging(OpenScene& open)
        : open(open), roots(movableRootsOf(open.scene(), open.selection())),
          boxes(boxesOf(pickerFor(open), roots)), time(open.clock().time())
    {
    }

    void shift(Scene& scene, const std::vector<Point>& shifts) const
    {
        shiftEach(scene, *open.art(), roots, shifts, time);
    }

    OpenScene& open;
    Selection roots;
    std::vector<Box> boxes;
    double time;
};

/// A single object is aligned to the game's frame.
void align(OpenScene& open, const QString& label, Axis axis, double side)
{
    const Arranging things(open);
    Box target;
    for (const Box& box : things.boxes)
        target.add(box);
    if (things.boxes.size() == 1)
        target = {Point(0), frameSizeOf(open)};
    open.edit(label,
              [&](Scene& scene) { things.shift(scene, alignShifts(things.boxes, axis, side, target)); });
}

void distribute(OpenScene& open, const QString& label, Axis axis)
{
    const Arranging things(open);
    open.edit(label, [&](Scene& scene) { things.shift(scene, distributeShifts(things.boxes, axis)); });
}

void arrangeInGrid(Workbench& workbench, OpenScene& open)
{
    const Arranging things(open);
    double columns = std::max(1.0, std::ceil(std::sqrt(things.boxes.size())));
    Point gap(8);
    PreviewDialog dialog(
        Arranging::tr("Arrange in Grid"), open,
        [&](Scene& scene) { things.shift(scene, gridShifts(things.boxes, static_cast<int>(columns), gap)); },
        workbench.window());
    dialog.addNumber("columns", Arranging::tr("Columns"), columns, Unit::None, {1, 1e7});
    dialog.addNumber("gapX", Arranging::tr("Gap across"), gap.x, Unit::Pixels, {-1e5, 1e5});
    dialog.addNumber("gapY", Arranging::tr("Gap down"), gap.y, Unit::Pixels, {-1e5, 1e5});
    dialog.exec();
}

void randomiseSelection(Workbench& workbench, OpenScene& open, Jitter& jitter)
{
    const Selection roots = movableRootsOf(open.scene(), open.selection());
    ++jitter.seed;
    PreviewDialog dialog(
        Arranging::tr("Randomise"), open, [&](Scene& scene) { randomise(scene, *open.art(), roots, jitter); },
        workbench.window());
    dialog.addNumber("x", Arranging::tr("X ±"), jitter.position.x, Unit::Pixels, {0, 1e7});
    dialog.addNumber("y", Arranging::tr("Y ±"), jitter.position.y, Unit::Pixels, {0, 1e7});
    dialog.addNumber("rotation", Arranging::tr("Rotation ±"), jitter.rotation, Unit::Radians,
                     {0, std::numbers::pi});
    dialog.addNumber("scale", Arranging::tr("Scale ±"), jitter.scale, Unit::Factor, {0, 1});
    dialog.addNumber("alpha", Arranging::tr("Fade by up to"), jitter.alpha, Unit::Factor, {0, 1});
    dialog.addNumber("flip", Arranging::tr("Chance of a flip"), jitter.flipX, Unit::Factor, {0, 1});
    dialog.addNumber("delay", Arranging::tr("Delay by up to"), jitter.delay, Unit::Milliseconds, {0, 1e6});
    dialog.addButton(Arranging::tr("Try Another"), [&] { ++jitter.seed; });
    dialog.exec();
}

} // namespace

void addArrangeCommands(const ToolContext& context)
{
    Workbench& workbench = context.workbench;
    const auto selectsAtLeast = [](std::size_t count) {
        return [count](OpenScene& open) { return open.selection().size() >= count; };
    };
    const auto iconOf = [](QString id) { return id.replace('.', '-'); };
    const auto addAlign = [&](const char* id, const QString& text, Axis axis, double side) {
        workbench.addCommand({id,
                              text,
                              Menu::Object,
                              13,
                              {},
                              iconOf(id),
                              [=](OpenScene& open) { align(open, text, axis, side); },
                              hasSelection});
    };
    addAlign("align.left", Arranging::tr("Align Left"), Axis::X, 0);
    addAlign("align.center", Arranging::tr("Align Centres"), Axis::X, 0.5);
    addAlign("align.right", Arranging::tr("Align Right"), Axis::X, 1);
    addAlign("align.top", Arranging::tr("Align Top"), Axis::Y, 0);
    addAlign("align.middle", Arranging::tr("Align Middles"), Axis::Y, 0.5);
    addAlign("align.bottom", Arranging::tr("Align Bottom"), Axis::Y, 1);

    const auto addDistribute = [&](const char* id, const QString& text, Axis axis) {
        workbench.addCommand({id,
                              text,
                              Menu::Object,
                              14,
                              {},
                              iconOf(id),
                              [=](OpenScene& open) { distribute(open, text, axis); },
                              selectsAtLeast(3)});
    };
    addDistribute("distribute.across", Arranging::tr("Distribute Across"), Axis::X);
    addDistribute("distribute.down", Arranging::tr("Distribute Down"), Axis::Y);
    workbench.addCommand({"object.grid",
                          Arranging::tr("Arrange in Grid…"),
                          Menu::Object,
                          14,
                          {},
                          "grid",
                          [&workbench](OpenScene& open) { arrangeInGrid(workbench, open); },
                          selectsAtLeast(2)});
    Jitter jitter{.position = Point(16), .rotation = std::numbers::pi / 18, .scale = 0.2};
    workbench.addCommand(
        {"object.randomise",
         Arranging::tr("Randomise…"),
         Menu::Object,
         14,
         {},
         "dice",
         [&workbench, jitter](OpenScene& open) mutable { randomiseSelection(workbench, open, jitter); },
         hasSelection});
}

} // namespace diorama
