// Colours one pixel of a sprite. A wrapper sets it up as it does sprite.vert.glsl, and calls spriteColor,
// which returns premultiplied colour.

uniform sampler2D dioramaPages[DIORAMA_PAGES];

#ifndef DIORAMA_STRAIGHT_UNITS
#define DIORAMA_STRAIGHT_UNITS 0u
#endif

vec4 premultiplied(vec4 color)
{
    return vec4(color.rgb * color.a, color.a);
}

vec4 straightTexel(sampler2D page, ivec2 at)
{
    return premultiplied(texelFetch(page, clamp(at, ivec2(0), textureSize(page, 0) - 1), 0));
}

// A compressed page may come with straight alpha. The GPU's own filter would then mix in the colour of clear
// texels, as a dark fringe.
vec4 pageColor(sampler2D page, int unit)
{
    if (((DIORAMA_STRAIGHT_UNITS >> unit) & 1u) == 0u)
        return texture(page, spriteUv);
    if (((DIORAMA_STRAIGHT_UNITS >> unit) & 65536u) == 0u)
        return premultiplied(texture(page, spriteUv));
    vec2 place = spriteUv * vec2(textureSize(page, 0)) - 0.5;
    ivec2 at = ivec2(floor(place));
    vec2 share = place - floor(place);
    return mix(mix(straightTexel(page, at), straightTexel(page, at + ivec2(1, 0)), share.x),
               mix(straightTexel(page, at + ivec2(0, 1)), straightTexel(page, at + ivec2(1, 1)), share.x), share.y);
}

// GLSL 3.30 indexes samplers only with constants.
#define TRY_UNIT(n) if (n < DIORAMA_PAGES && spriteModes.x == float(n)) return pageColor(dioramaPages[n % DIORAMA_PAGES], n);

vec4 spritePicture()
{
    TRY_UNIT(1) TRY_UNIT(2) TRY_UNIT(3) TRY_UNIT(4) TRY_UNIT(5) TRY_UNIT(6) TRY_UNIT(7) TRY_UNIT(8)
    TRY_UNIT(9) TRY_UNIT(10) TRY_UNIT(11) TRY_UNIT(12) TRY_UNIT(13) TRY_UNIT(14) TRY_UNIT(15)
    return pageColor(dioramaPages[0], 0);
}

// Over the two triangles of the untrimmed frame, which meet from top left to bottom right.
vec4 cornerTint()
{
    float nearer = min(spriteInFrame.x, spriteInFrame.y);
    float farther = max(spriteInFrame.x, spriteInFrame.y);
    vec4 side = spriteInFrame.x > spriteInFrame.y ? spriteTopRight : spriteBottomLeft;
    return spriteTopLeft * (1.0 - farther) + side * (farther - nearer) + spriteBottomRight * nearer;
}

vec3 overlaid(vec3 chooser, vec3 other)
{
    return mix(1.0 - 2.0 * (1.0 - chooser) * (1.0 - other), 2.0 * chooser * other, lessThan(chooser, vec3(0.5)));
}

bool hasTintMode(int mode)
{
    return USES(kFirstTintMode << (mode - 1)) && spriteModes.y == float(mode);
}

vec4 spriteColor()
{
    vec4 picture = spritePicture();
    if (USES(kUncolored))
        return picture;
    if (!TINTS_BY_PIXEL)
        return picture * spriteTint;

    vec4 tint = USES(kCorners) ? spriteTint * cornerTint() : spriteTint;
    vec3 plain = picture.rgb / max(picture.a, 1e-6);
    vec3 tinted = plain * tint.rgb;
    if (hasTintMode(1))
        tinted = tint.rgb;
    if (hasTintMode(2))
        tinted = plain + tint.rgb;
    if (hasTintMode(3))
        tinted = plain + tint.rgb - plain * tint.rgb;
    if (hasTintMode(4))
        tinted = overlaid(plain, tint.rgb);
    if (hasTintMode(5))
        tinted = overlaid(tint.rgb, plain);
    float alpha = picture.a * tint.a;
    return vec4(mix(plain, tinted, spriteModes.z) * alpha, alpha);
}
