// Halves a picture, or stretches it over its target.

vec4 shade()
{
    return source();
}
