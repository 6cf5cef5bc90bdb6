#include "app/viewport/backdrop.h"

#include <QRegion>

#include <cmath>

namespace diorama {
namespace {

constexpr double kLeastGridGap = 9;

QPoint devicePixel(Point screen, double pixelRatio)
{
    return {qRound(screen.x * pixelRatio), qRound(screen.y * pixelRatio)};
}

} // namespace

std::vector<Fill> gridFills(const Camera& camera, Point cell, Color background, double pixelRatio)
{
    const int ink = qGray(background.r, background.g, background.b) > 140 ? 0 : 255;
    const QPoint size = devicePixel(camera.size, pixelRatio);
    const Box world{camera.toWorld(Point(0)), camera.toWorld(camera.size)};
    std::vector<Fill> fills;
    for (int axis = 0; axis < 2; ++axis) {
        double step = cell[axis];
        while (step * camera.zoom < kLeastGridGap)
            step *= 4;
        for (auto line = std::llround(std::ceil(world.min[axis] / step)); line * step <= world.max[axis];
             ++line) {
            const int at = qRound((line * step - world.min[axis]) * camera.zoom * pixelRatio);
            fills.push_back({axis == 0 ? QRect(at, 0, 1, size.y()) : QRect(0, at, size.x(), 1),
                             QColor(ink, ink, ink, line % 4 == 0 ? 52 : 22)});
        }
    }
    return fills;
}

std::vector<Fill> letterboxFills(const Camera& camera, Point frame, double pixelRatio)
{
    const auto between = [&](Point from, Point to) {
        return QRegion(QRect(devicePixel(from, pixelRatio), devicePixel(to, pixelRatio) - QPoint(1, 1)));
    };
    std::vector<Fill> fills;
    for (const QRect& bar : between(Point(0), camera.size) -
                                between(camera.stageToScreen(Point(0)), camera.stageToScreen(frame)))
        fills.push_back({bar, Qt::black});
    return fills;
}

} // namespace diorama
