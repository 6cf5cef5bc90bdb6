uniform float amount = 3.0; // 0..20 px: How far it sways.

#pragma padding amount

vec4 shade()
{
    return source(vec2(sin(place.y * 0.1 + 6.2832 * cycle(2000.0)) * amount, 0.0));
}
