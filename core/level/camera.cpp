#include "core/level/camera.h"

#include <cmath>

namespace diorama {
namespace {

Point turned(Point point, double angle)
{
    const double sine = std::sin(angle);
    const double cosine = std::cos(angle);
    return {cosine * point.x - sine * point.y, sine * point.x + cosine * point.y};
}

} // namespace

Point Camera::stageToScreen(Point stage) const
{
    return turned(stage - center(), -rotation) * zoom + size / 2.0;
}

Point Camera::screenToStage(Point screen) const
{
    return turned((screen - size / 2.0) / zoom, rotation) + center();
}

Box Camera::stageBox(const Box& screen) const
{
    Box box;
    for (const double x : {screen.min.x, screen.max.x}) {
        for (const double y : {screen.min.y, screen.max.y})
            box.add(screenToStage({x, y}));
    }
    return box;
}

} // namespace diorama
