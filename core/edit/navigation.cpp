#include "core/edit/navigation.h"

#include <glm/common.hpp>

#include <cmath>

namespace diorama {
namespace {

/// Screen pixels of extra play, so that the edge of the game's frame can be brought into view.
constexpr double kPlay = 40;
constexpr double kWorldLimit = 1e9;

} // namespace

Camera lookingAt(Camera camera, Point world, Point frame, Following following)
{
    world = glm::clamp(world, -kWorldLimit, kWorldLimit);
    if (following != Following::Pinned) {
        const bool loose = following == Following::Loosely;
        const Point slack =
            loose ? glm::abs(camera.size / camera.zoom - frame) / 2.0 + kPlay / camera.zoom : Point(0);
        const Point offset = world - camera.position - frame / 2.0;
        // Round numbers, in steps no larger than a screen pixel.
        const double steps = std::exp2(std::ceil(std::log2(std::max(camera.zoom, 1.0))));
        camera.position += glm::round((offset - glm::clamp(offset, -slack, slack)) * steps) / steps;
        if (!loose)
            world = camera.position + frame / 2.0;
    }
    camera.pan = world - camera.position - camera.size / 2.0;
    return camera;
}

Camera zoomedAt(Camera camera, Point screen, double zoom, Point frame, Following following)
{
    const Point held = camera.toWorld(screen);
    camera.zoom = std::clamp(zoom, kLeastZoom, kMostZoom);
    return lookingAt(camera, held - (screen - camera.size / 2.0) / camera.zoom, frame, following);
}

Camera withGameCameraAt(Camera camera, Point position)
{
    camera.pan -= position - camera.position;
    camera.position = position;
    return camera;
}

Camera fitting(Camera camera, const Box& stage, double margin, double mostZoom)
{
    const Point room = glm::max(camera.size - 2 * margin, camera.size / 2.0) / glm::max(stage.size(), 1.0);
    camera.zoom = std::clamp(std::min(room.x, room.y), kLeastZoom, mostZoom);
    camera.pan = stage.center() - camera.size / 2.0;
    return camera;
}

Camera onWholePixels(Camera camera, double pixelRatio)
{
    const Point origin = camera.toScreen(Point(0)) * pixelRatio;
    camera.pan += (origin - glm::round(origin)) / (pixelRatio * camera.zoom);
    return camera;
}

} // namespace diorama
