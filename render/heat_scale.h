#pragma once

#include "core/level/basics.h"

#include <array>

namespace diorama {

/// A colour of the overdraw heat map, for pixels under at least `sprites` sprites.
struct Heat {
    int sprites = 0;
    Color color;
};

/// Ascending, and ever lighter, so that it reads without telling hues apart.
inline constexpr std::array<Heat, 10> kHeatScale{{{0, {8, 8, 16}},
                                                  {1, {28, 36, 104}},
                                                  {2, {32, 84, 168}},
                                                  {3, {112, 76, 196}},
                                                  {4, {180, 72, 172}},
                                                  {6, {228, 84, 108}},
                                                  {8, {248, 128, 56}},
                                                  {16, {252, 184, 44}},
                                                  {32, {252, 236, 104}},
                                                  {64, {255, 255, 255}}}};

} // namespace diorama
