uniform float width = 2.0; // 0..64 px
uniform vec4 color = vec4(0.0, 0.0, 0.0, 1.0);

#pragma padding width
#pragma pass across detail 0.125 * width
#pragma pass down detail 0.125 * width
#pragma pass combine

// How far along its row the nearest edge is, as a share of the search, and the greatest alpha found.
vec4 across()
{
    float reach = min(ceil(inPixels(width).x), 128.0) + 1.0;
    float nearest = reach;
    float alpha = 0.0;
    for (float x = -reach; x <= reach; ++x) {
        float found = sourcePixel(vec2(x, 0.0)).a;
        nearest = found > 0.0 ? min(nearest, max(abs(x) + 1.0 - found, 0.0)) : nearest;
        alpha = max(alpha, found);
    }
    return vec4(nearest / reach, 0.0, 0.0, alpha);
}

vec4 down()
{
    vec2 widths = max(inPixels(width), 1e-4);
    vec2 reach = min(ceil(widths), 128.0);
    float cover = 0.0;
    for (float y = -reach.y; y <= reach.y; ++y) {
        vec4 row = sourcePixel(vec2(0.0, y));
        float away = length(vec2(row.r * (reach.x + 1.0), y * widths.x / widths.y));
        cover = max(cover, clamp(widths.x + 1.0 - away, 0.0, 1.0) * row.a);
    }
    return vec4(cover);
}

vec4 combine()
{
    vec4 picture = original();
    float shown = max(source().a - picture.a, 0.0) * color.a;
    return picture + vec4(color.rgb, 1.0) * (width > 0.0 ? shown : 0.0);
}
