#include "app/viewport/snapper.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "app/viewport/viewport_options.h"
#include "core/pick/extent.h"

#include <QLocale>

#include <cmath>

namespace diorama {
namespace {

constexpr double kSnapReach = 5;

} // namespace

bool snapsNow(const ViewportOptions& options, const Pointer& pointer)
{
    return options.snap->isChecked() != pointer.control();
}

Snap snapOnStage(const ViewportOptions& options, OpenScene& open, const Pointer& pointer,
                 const SnapSubject& subject)
{
    if (!snapsNow(options, pointer))
        return {};
    const Point camera = open.camera().position;
    SnapTargets targets{.pixels = options.snapPixels->isChecked(),
                        .pixelOrigin = camera * (1.0 - subject.scroll),
                        .reach = kSnapReach / open.camera().zoom};
    if (subject.toGuides && options.snapGuides->isChecked() && options.guides->isChecked())
        targets.guides = open.scene().guides;
    if (options.snapGrid->isChecked())
        targets.grid = options.gridSize();
    // Neighbours would pull things off a grid that the user has asked for.
    if (options.snapNeighbours->isChecked() && !options.snapGrid->isChecked())
        targets.neighbours = neighboursOf(pickerFor(open), open.camera(), subject.box, subject.ignored);
    return snap({subject.box.min + camera, subject.box.max + camera}, subject.anchor + camera, targets,
                subject.freeX, subject.freeY);
}

void drawSnapLines(QPainter& painter, const OpenScene& open, const Snap& snap)
{
    const Camera& camera = open.camera();
    const Point origin = camera.toScreen(Point(0));
    for (const SnapLine& line : snap.lines) {
        const int axis = static_cast<int>(line.axis);
        marks::drawRule(painter, axis, origin[axis] + line.position * camera.zoom, marks::kSnap,
                        origin[1 - axis] + line.from * camera.zoom - 8,
                        origin[1 - axis] + line.to * camera.zoom + 8);
    }
}

QString pixelsText(double value)
{
    return QLocale().toString(std::round(value * 100) / 100 + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace diorama
