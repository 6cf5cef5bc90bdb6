#pragma once

// When two versions of a file meet, the one that loses is kept beside it.

#include "core/merge/merge.h"

namespace diorama {

/// Such as "level.scene.json.theirs.bak", which no project takes for one of its scenes.
std::filesystem::path unusedSideCopy(const std::filesystem::path& file, Branch whose);
[[nodiscard]] Result<> copyWhole(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace diorama
