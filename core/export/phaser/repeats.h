#pragma once

#include "core/bake/baker.h"

namespace diorama::phaser {

/// A repeat's sprite shows one copy, and resources/templates/phaser/diorama/repeat.js makes the rest from
/// these.
std::array<Point, 5> repeatNumbersOf(const Baker& baker, SpriteRef sprite);

} // namespace diorama::phaser
