// What the vertex and the fragment shader share. What a layer does not use, the linker drops.

#define CONSTANT const
#define USES(features) ((DIORAMA_FEATURES & (features)) != 0)
#define USES_EASE(family) ((DIORAMA_EASES & (1 << (family))) != 0)

#include "layout.glsl"

// Otherwise spriteTint is premultiplied and only has to multiply the picture.
#define TINTS_BY_PIXEL USES(kCorners | kAnyTintMode)

VARYING vec2 spriteUv;
flat VARYING vec4 spriteTint;
flat VARYING vec3 spriteModes; // texture unit, tint mode, tint blend
VARYING vec2 spriteInFrame;    // 0 to 1 across the untrimmed frame
flat VARYING vec4 spriteTopLeft;
flat VARYING vec4 spriteTopRight;
flat VARYING vec4 spriteBottomLeft;
flat VARYING vec4 spriteBottomRight;
