#pragma once

#include "app/cli/command.h"
#include "core/level/basics.h"

#include <optional>

namespace diorama {

inline constexpr double kMaxViewSide = 16384;

/// The VIEW of the commands that draw.
struct ViewOptions {
    double time = 0; ///< Milliseconds.
    Point camera{0, 0};
    double zoom = 1;
    std::optional<glm::ivec2> size; ///< Unset takes the scene's view.
};

/// --time, --camera, --zoom and --size, to add to a command's own.
QList<QCommandLineOption> viewOptions();
/// The error is for `Console::misuse`.
tl::expected<ViewOptions, QString> parseViewOptions(const Arguments& arguments);

} // namespace diorama
