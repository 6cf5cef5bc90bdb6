#pragma once

#include "app/cli/command.h"
#include "render/renderer.h"

#include <optional>

namespace diorama {

/// The VIEW of the commands that draw.
struct ViewOptions {
    double time = 0; ///< Milliseconds.
    Point camera{0, 0};
    double zoom = 1;
    std::optional<glm::ivec2> size; ///< Unset takes the scene's view.
    DeviceLimits limits;
};

/// --time, --camera, --zoom, --size and the device's limits, to add to a command's own.
QList<QCommandLineOption> viewOptions();
/// The error is for `Console::misuse`.
tl::expected<ViewOptions, QString> parseViewOptions(const Arguments& arguments);
/// --region, which must be set.
tl::expected<Box, QString> parseRegion(const Arguments& arguments);

} // namespace diorama
