// Pulls one corner of one sprite. A wrapper for OpenGL or LÖVE puts these before it:
//   DIORAMA_FEATURES, DIORAMA_EASES   what the layer uses, as bits
//   DIORAMA_PAGES                     how many textures are bound
//   DIORAMA_ORDERED                   1 if dioramaOrder lists the slots, 0 if the records are in draw order
//   VARYING, and then common.glsl
// and calls spriteVertex, which returns a point of the view in screen units, y down.

uniform sampler2D dioramaTable;   // 4096 texels a row
uniform sampler2D dioramaRecords; // 2048 records, 5120 texels, a row
uniform sampler2D dioramaOrder;   // one channel, 4096 [slots] a row

// 0: the camera's cell, and the rest of its position
// 1: the view's centre on the stage, as a multiple of the cell size and the rest
// 2: the matrix from the stage to the screen, by columns
// 3: the screen's centre, zoom, the layer's alpha
// 4: the time as a multiple of 65536, the whole rest and the fraction; the first sprite, as a [word]
uniform vec4 dioramaView[5];
uniform vec4 dioramaPageOfUnit[8];

vec4 tableTexel(int address)
{
    return texelFetch(dioramaTable, ivec2(address & 4095, address >> 12), 0);
}

int clockWhole()
{
    return int(dioramaView[4].x) + int(dioramaView[4].y);
}

float clockFraction()
{
    return dioramaView[4].z;
}

#include "animation.glsl"

// Two records fill five texels.
Posed poseSlot(int slot)
{
    ivec2 at = ivec2(((slot & 2047) * 5) >> 1, slot >> 11);
    vec4 a = texelFetch(dioramaRecords, at, 0);
    vec4 b = texelFetch(dioramaRecords, at + ivec2(1, 0), 0);
    vec4 c = texelFetch(dioramaRecords, at + ivec2(2, 0), 0);
    bool odd = (slot & 1) != 0;
    return poseRecord(odd ? vec4(a.zw, b.xy) : a, odd ? vec4(b.zw, c.xy) : b, odd ? c.zw : c.xy);
}

vec3 colorOf(int bits)
{
    return vec3(ivec3(bits, bits >> 8, bits >> 16) & 255) * (1.0 / 255.0);
}

vec2 patchCorner(Posed posed, int corner, float softness)
{
    vec2 place = vec2(tableTexel(posed.frame + 4)[corner], tableTexel(posed.frame + 5)[corner]);
    vec2 outwards = vec2(tableTexel(posed.frame + 6)[corner], tableTexel(posed.frame + 7)[corner]);
    vec2 pixels = vec2(length(posed.axes[0]), length(posed.axes[1])) * dioramaView[3].z;
    spriteCoverage = tableTexel(posed.frame + 8)[corner];
    return USES(kPixelArt) ? place : place + outwards * min(0.5 / max(pixels, 1e-9), softness);
}

// Takes whole periods away, along each axis that has a period.
vec2 reduced(vec2 way, vec2 period)
{
    return way - period * round(way / max(period, 1e-9));
}

// Keeps a corner of a tiled frame near the view, where floats are fine enough, and finds its place among the copies.
// `center` is the view's centre, from the frame's top left and leaving out `cells`.
void tile(Posed posed, vec4 source, vec4 quad, vec2 center, inout vec2 cells, inout vec2 point)
{
    vec4 grid = tableTexel(posed.frame + 4);
    mat2 back = inverse(posed.axes);
    vec2 endless = mix(vec2(0.0), grid.xy, lessThan(quad.xy, vec2(-1e8)));
    if (endless != vec2(0.0)) {
        // The step of one cell is reduced before it is multiplied, so that nothing large is ever rounded.
        vec2 count = posed.cell - dioramaView[0].xy;
        vec2 pan = dioramaView[1].xy / kCellSize;
        vec2 way = vec2(0.0);
        for (int axis = 0; axis < 2; ++axis)
            way += count[axis] * reduced(back[axis] * (kCellSize * posed.scroll[axis]), endless) -
                   pan[axis] * reduced(back[axis] * kCellSize, endless);
        cells = posed.axes * reduced(way, endless);
    }
    vec2 eye = back * (center - cells);
    float radius = 2.0 * length(dioramaView[3].xy) / dioramaView[3].z;
    vec2 reach = radius * vec2(length(transpose(back)[0]), length(transpose(back)[1]));
    point = clamp(point, floor(eye - reach), ceil(eye + reach));

    vec4 across = tableTexel(posed.frame + 5);
    vec4 down = tableTexel(posed.frame + 6);
    Timing timing = Timing(0, 0.0, 1.0);
    vec2 start = grid.zw + vec2(across.x * cycleOf(across, timing).y, down.x * cycleOf(down, timing).y);
    bvec2 repeats = greaterThan(grid.xy, vec2(0.0));
    vec2 first = mix(quad.xy, start + grid.xy * round(clamp(eye, quad.xy, quad.zw) / max(grid.xy, 1e-9)), repeats);
    vec2 density = (source.zw - source.xy) / mix(quad.zw - quad.xy, grid.xy, repeats);
    spriteCopy = vec4(source.xy, mix(vec2(0.0), source.zw - source.xy, repeats));
    spriteEnds = source.xyxy + (quad - first.xyxy) * density.xyxy;
    spriteUv = source.xy + (point - first) * density;
}

// Corners are numbered top left, top right, bottom left, bottom right.
vec2 spriteVertex(int vertex)
{
    int slot = (vertex >> 2) + bitsOf(dioramaView[4].w);
#if DIORAMA_ORDERED
    slot = bitsOf(texelFetch(dioramaOrder, ivec2(slot & 4095, slot >> 12), 0).x);
#endif
    Posed posed = poseSlot(slot);
    bvec2 far = bvec2((vertex & 1) != 0, (vertex & 2) != 0);
    vec4 source = tableTexel(posed.frame);
    vec4 quad = tableTexel(posed.frame + 1);
    vec4 page = DIORAMA_PAGES > 1 || USES(kTurnedFrames | kPatches | kTiled) ? tableTexel(posed.frame + 3) : vec4(0.0);
    vec2 point = mix(quad.xy, quad.zw, far);
    spriteUv = mix(source.xy, source.zw, page.y != 0.0 ? bvec2(!far.y, far.x) : far);
    if (DIORAMA_ATLAS_UNITS != 0u) {
        spriteToAtlas = tableTexel(posed.frame + 4);
        spriteAtlasOffset = tableTexel(posed.frame + 5).xy;
        spriteKept = tableTexel(posed.frame + 6);
        spriteStored = tableTexel(posed.frame + 7);
    }

    // Whole cells cancel exactly, and touching sprites reach the camera's rest with equal numbers.
    vec2 cells = (posed.cell - dioramaView[0].xy) * kCellSize * posed.scroll - dioramaView[1].xy;
    vec2 rest = dioramaView[0].zw * posed.scroll + dioramaView[1].zw;
    vec2 corner = posed.corner;
    if (USES(kPixelArt)) {
        float zoom = dioramaView[3].z;
        vec2 odd = fract(dioramaView[3].xy);
        corner = posed.snaps ? floor(corner + 0.5) : corner;
        rest = (floor(rest * zoom - odd + 0.5) + odd) / zoom;
    }
    if (USES(kPatches)) {
        spriteCoverage = 1.0;
        if (page.z == float(kPatchFrame))
            point = patchCorner(posed, vertex & 3, page.w);
    }
    if (USES(kTiled)) {
        spriteCopy = vec4(0.0);
        spriteEnds = vec4(-1.0, -1.0, 2.0, 2.0);
        if (page.z == float(kTiledFrame) && determinant(posed.axes) != 0.0)
            tile(posed, source, quad, rest - corner, cells, point);
    }

    float unit = 0.0;
    for (int candidate = 1; candidate < DIORAMA_PAGES; ++candidate)
        unit = page.x == dioramaPageOfUnit[candidate >> 2][candidate & 3] ? float(candidate) : unit;
    spriteModes = vec3(unit, float(posed.tintMode), posed.tintBlend);

    float alpha = posed.alpha * dioramaView[3].w;
    vec3 tint = USES(kTinted) ? colorOf(posed.tint) : vec3(1.0);
    spriteTint = vec4(TINTS_BY_PIXEL ? tint : mix(vec3(1.0), tint, posed.tintBlend) * alpha, alpha);
    if (USES(kCorners)) {
        vec4 tints = tableTexel(posed.corners);
        vec4 alphas = tableTexel(posed.corners + 1);
        bool plain = posed.corners == 0;
        spriteInFrame = point / posed.size;
        spriteTopLeft = plain ? vec4(1.0) : vec4(colorOf(bitsOf(tints.x)), alphas.x);
        spriteBottomRight = plain ? vec4(1.0) : vec4(colorOf(bitsOf(tints.w)), alphas.w);
        spriteTopRight = plain ? vec4(1.0) : vec4(colorOf(bitsOf(tints.y)), alphas.y);
        spriteBottomLeft = plain ? vec4(1.0) : vec4(colorOf(bitsOf(tints.z)), alphas.z);
    }

    // A sprite that cannot be seen gets no area.
    vec2 stage = cells + (corner + posed.axes * (alpha > 0.0 ? point : vec2(0.0))) - rest;
    // Too little to see, but a pixel whose middle lies exactly between two texels then takes the same one everywhere.
    const float kTieBreak = 1.0 / 1024.0;
    return mat2(dioramaView[2].xy, dioramaView[2].zw) * stage + (dioramaView[3].xy - kTieBreak);
}
