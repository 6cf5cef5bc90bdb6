uniform float size = 8.0; // 1..256 px

#pragma padding 1.1 * size

// Four points of the cell keep it from flickering as the picture moves through it.
vec4 shade()
{
    vec2 middle = (0.5 - fract(place / size)) * size;
    vec2 corner = vec2(0.25, -0.25) * size;
    return 0.25 * (source(middle + corner.xx) + source(middle + corner.xy) + source(middle + corner.yx) +
                   source(middle + corner.yy));
}
