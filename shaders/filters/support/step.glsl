// Follows common.glsl for a layer's shader.

vec4 dioramaSprite;

vec4 source()
{
    return dioramaSprite;
}
