#pragma once

// What `check`, `export` and `format` do with a project. Each passes over what is as it last left it.

#include "app/cli/console.h"
#include "core/scene/settings.h"

#include <filesystem>

namespace diorama {

/// Further objects with the very same problem are only counted.
inline constexpr std::size_t kCheckRepeats = 100;

ExitStatus checkProject(const std::filesystem::path& file, Console& console);
/// Without `target`, exports to each of the project's own.
ExitStatus exportProjectTo(const std::filesystem::path& file, const std::optional<ExportTarget>& target,
                           bool allowOutside, Console& console);
ExitStatus formatProject(const std::filesystem::path& file, Console& console);

} // namespace diorama
