// The vertex shader for OpenGL. The version and the DIORAMA_ macros go before it.

#define VARYING out
#include "common.glsl"
#include "sprite.vert.glsl"

void main()
{
    gl_Position = vec4((spriteVertex(gl_VertexID) / dioramaView[3].xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
