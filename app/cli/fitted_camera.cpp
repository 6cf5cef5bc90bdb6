#include "app/cli/fitted_camera.h"

#include "app/capture/capture.h"
#include "core/pick/whole_extent.h"
#include "core/tiles/scene_bounds.h"

#include <glm/common.hpp>

namespace diorama {

Result<Camera> fittedCamera(const Baker& baker, const Arguments& arguments, const ViewOptions& view,
                            const Box& region)
{
    // Rounding in a turned sprite's corners must not add a row of pixels.
    constexpr double kSlack = 1e-3;
    const auto& bounds = baker.scene().parts.get<SceneBounds>();
    const Level& level = baker.level();
    Camera camera{arguments.options.isSet("camera") ? view.camera : Point(bounds.cameraX, bounds.cameraY)};

    Box extent = region.empty() ? bounds.box() : region;
    if (!extent.empty()) {
        extent = {extent.min - camera.position, extent.max - camera.position};
    } else if (const Box drawn = wholeExtent(level, camera.position, view.time); !drawn.empty()) {
        extent = {glm::floor(drawn.min + kSlack), glm::ceil(drawn.max - kSlack)};
    } else {
        extent = {Point(0), Point(level.width, level.height)};
    }

    camera.zoom = view.zoom;
    camera.size = glm::max(glm::ceil(extent.size() * view.zoom - kSlack), 1.0);
    camera.pan = extent.min + camera.size / (2 * view.zoom) - camera.size / 2.0;
    if (view.size) {
        camera.size = *view.size;
        const Point zooms = camera.size / glm::max(extent.size(), 1.0);
        camera.zoom = arguments.options.isSet("zoom") ? view.zoom : std::min(zooms.x, zooms.y);
        camera.pan = extent.center() - camera.size / 2.0;
    }
    if (region.empty() && !arguments.options.isSet("scale") &&
        !(std::max(camera.size.x, camera.size.y) <= kMaxCaptureSide)) {
        return fail(
            {.message = Text::tr("the whole scene is %1 x %2 pixels, and a picture may have %3 a side; "
                                 "add --size or a smaller --zoom")
                            .arg(camera.size.x)
                            .arg(camera.size.y)
                            .arg(kMaxCaptureSide)});
    }
    return camera;
}

} // namespace diorama
