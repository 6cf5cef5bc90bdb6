// Colours one pixel of a sprite. A wrapper sets it up as it does sprite.vert.glsl, and calls spriteColor,
// which returns premultiplied colour.

uniform sampler2D dioramaPages[DIORAMA_PAGES];

// GLSL 3.30 indexes samplers only with constants.
#define TRY_UNIT(n) if (n < DIORAMA_PAGES && spriteModes.x == float(n)) return texture(dioramaPages[n % DIORAMA_PAGES], spriteUv);

vec4 spritePicture()
{
    TRY_UNIT(1) TRY_UNIT(2) TRY_UNIT(3) TRY_UNIT(4) TRY_UNIT(5) TRY_UNIT(6) TRY_UNIT(7) TRY_UNIT(8)
    TRY_UNIT(9) TRY_UNIT(10) TRY_UNIT(11) TRY_UNIT(12) TRY_UNIT(13) TRY_UNIT(14) TRY_UNIT(15)
    return texture(dioramaPages[0], spriteUv);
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
