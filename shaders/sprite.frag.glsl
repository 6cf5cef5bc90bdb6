// Colours one pixel of a sprite. A wrapper sets it up as it does sprite.vert.glsl, and calls spriteColor,
// which returns premultiplied colour.

uniform sampler2D dioramaPages[DIORAMA_PAGES];

#ifndef DIORAMA_STRAIGHT_UNITS
#define DIORAMA_STRAIGHT_UNITS 0u
#define DIORAMA_FILTERED_UNITS 0u
#endif

vec2 uvAcross;
vec2 uvDown;

vec4 premultiplied(vec4 color)
{
    return vec4(color.rgb * color.a, color.a);
}

bool holdsAtlas(int unit)
{
    return ((DIORAMA_ATLAS_UNITS >> unit) & 1u) != 0u;
}

vec4 pageTexel(sampler2D page, int unit, vec2 at)
{
    vec4 kept = holdsAtlas(unit) ? spriteKept : vec4(0.0, 0.0, textureSize(page, 0));
    at = clamp(at, kept.xy, kept.zw - 1.0);
    if (holdsAtlas(unit) && at != clamp(at, spriteStored.xy, spriteStored.zw - 1.0))
        return vec4(0.0);
    vec4 color = texelFetch(page, ivec2(at), 0);
    return ((DIORAMA_STRAIGHT_UNITS >> unit) & 1u) == 0u ? color : premultiplied(color);
}

// The mip level is taken before wrapping, or each copy would end in a line of the smallest one.
vec4 tiledColor(sampler2D page)
{
    vec2 size = vec2(textureSize(page, 0));
    float level = min(log2(max(length(uvAcross * size), length(uvDown * size)) + 1e-9), 3.0);
    // At its ends the quad must not blend with the copy that would come next.
    vec2 inset = 0.5 * exp2(level > 1.0 ? ceil(level) : 0.0) / size;
    vec2 uv = min(max(spriteUv, spriteEnds.xy + inset), spriteEnds.zw - inset);
    vec2 wrapped = spriteCopy.xy + fract((uv - spriteCopy.xy) / max(spriteCopy.zw, 1e-9)) * spriteCopy.zw;
    return textureLod(page, mix(uv, wrapped, greaterThan(spriteCopy.zw, vec2(0.0))), level);
}

// On a compressed page the GPU's own filter could mix in a neighbouring frame, or, with straight alpha, the colour
// of clear texels as a dark fringe.
vec4 pageColor(sampler2D page, int unit)
{
    if (((DIORAMA_STRAIGHT_UNITS >> unit) & 1u) == 0u && !holdsAtlas(unit))
        return USES(kTiled) ? tiledColor(page) : texture(page, spriteUv);
    vec2 place = holdsAtlas(unit) ? mat2(spriteToAtlas.xy, spriteToAtlas.zw) * spriteUv + spriteAtlasOffset
                                  : spriteUv * vec2(textureSize(page, 0));
    if (((DIORAMA_FILTERED_UNITS >> unit) & 1u) == 0u)
        return pageTexel(page, unit, floor(place));
    vec2 at = floor(place - 0.5);
    vec2 share = place - 0.5 - at;
    return mix(mix(pageTexel(page, unit, at), pageTexel(page, unit, at + vec2(1.0, 0.0)), share.x),
               mix(pageTexel(page, unit, at + vec2(0.0, 1.0)), pageTexel(page, unit, at + 1.0), share.x), share.y);
}

// GLSL 3.30 indexes samplers only with constants.
#define TRY_UNIT(n) if (n < DIORAMA_PAGES && spriteModes.x == float(n)) return pageColor(dioramaPages[n % DIORAMA_PAGES], n);

vec4 spritePicture()
{
    TRY_UNIT(1) TRY_UNIT(2) TRY_UNIT(3) TRY_UNIT(4) TRY_UNIT(5) TRY_UNIT(6) TRY_UNIT(7) TRY_UNIT(8)
    TRY_UNIT(9) TRY_UNIT(10) TRY_UNIT(11) TRY_UNIT(12) TRY_UNIT(13) TRY_UNIT(14) TRY_UNIT(15)
#if DIORAMA_PAGES > 16
    TRY_UNIT(16) TRY_UNIT(17) TRY_UNIT(18) TRY_UNIT(19) TRY_UNIT(20) TRY_UNIT(21) TRY_UNIT(22) TRY_UNIT(23)
    TRY_UNIT(24) TRY_UNIT(25) TRY_UNIT(26) TRY_UNIT(27) TRY_UNIT(28) TRY_UNIT(29) TRY_UNIT(30) TRY_UNIT(31)
#endif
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
    if (USES(kTiled)) {
        uvAcross = dFdx(spriteUv);
        uvDown = dFdy(spriteUv);
    }
    vec4 picture = USES(kPatches) ? spritePicture() * spriteCoverage : spritePicture();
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
