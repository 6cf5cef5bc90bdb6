#pragma once

/// The constants that the shaders and the level share.
namespace diorama::layout {

#define CONSTANT inline constexpr
#include "shaders/layout.glsl"
#undef CONSTANT

} // namespace diorama::layout
