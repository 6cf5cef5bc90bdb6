#pragma once

#include <cstdint>

namespace diorama {

/// A gesture is any number of previews, then a commit or a cancel. Each starts again from the value that the
/// gesture began with, so none builds on the one before.
enum class EditPhase : std::uint8_t { Preview, Commit, Cancel };

} // namespace diorama
