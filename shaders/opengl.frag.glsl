// The fragment shader for OpenGL. The version and the DIORAMA_ macros go before it.

#define VARYING in
#include "common.glsl"
#include "sprite.frag.glsl"

out vec4 fragment;

// A layer's own shader follows this one.
vec4 dioramaShade(vec2 pixel, vec4 color);

void main()
{
    fragment = spriteColor();
#ifdef DIORAMA_STEP
    fragment = dioramaShade(gl_FragCoord.xy, fragment);
#endif
}
