#pragma once

#include "core/level/level.h"
#include "render/gl/device.h"

namespace diorama {

/// Sprites in a row whose pages can all be bound at once: one draw call.
struct PageRun {
    std::size_t first = 0;
    std::size_t count = 0;
    std::array<int, gl::kPageUnits> pages{};
    int pageCount = 0;
};

/// Appends the sprites in `slots` to `runs`, going on with the last run for as long as the units last.
void extendRuns(std::vector<PageRun>& runs, const Level& level, const SpriteStore& store,
                std::span<const Slot> slots, int units = gl::kPageUnits);

} // namespace diorama
