// The fragment shader for OpenGL. The version and the DIORAMA_ macros go before it.

#define VARYING in
#include "common.glsl"
#include "sprite.frag.glsl"

out vec4 fragment;

void main()
{
    fragment = spriteColor();
}
