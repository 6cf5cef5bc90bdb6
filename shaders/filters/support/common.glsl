// What goes before every filter and layer shader. core/effects/shader_code.cpp puts the parts together, and
// docs/shaders.md describes the names that do not start with "diorama".
//
// Maps start from the pixel's own coordinates, whichever way up its target is. Axes are matrices by columns.
//  0: the axes to `place`
//  1: the offsets to `place` and to `screen`
//  2: the axes to `screen`
//  3: the axes to `local`
//  4: the offset to `local`; the view's size
//  5: the scale and the offset to the source's coordinates
//  6: the least and the greatest of those that hold anything
//  7, 8: the same for the original
//  9: the axes from the filter's units to pixels
// 10: the time as a multiple of 65536, the whole rest and the fraction; the variance that resampling adds
// 11: the camera's position and zoom; 1 if the pixels' y runs down, else -1
// Then three for each picture: a scale and an offset / the part that holds anything / its size, and 0 if there
// is none, 1 for a frame, 2 for what lies under the pixel. Then the numbers, four to a vector.
uniform vec4 dioramaPass[DIORAMA_PASS_SIZE];

vec2 dioramaPixel;
vec2 place;
vec2 local;
vec2 screen;
vec2 viewSize;
vec2 camera;
float zoom;
float time;

mat2 dioramaAxes(int index)
{
    return mat2(dioramaPass[index].xy, dioramaPass[index].zw);
}

void dioramaBegin(vec2 pixel)
{
    dioramaPixel = pixel;
    place = dioramaAxes(0) * pixel + dioramaPass[1].xy;
    screen = dioramaAxes(2) * pixel + dioramaPass[1].zw;
    local = dioramaAxes(3) * pixel + dioramaPass[4].xy;
    viewSize = dioramaPass[4].zw;
    camera = dioramaPass[11].xy;
    zoom = dioramaPass[11].z;
    time = (dioramaPass[10].x + dioramaPass[10].y + dioramaPass[10].z) * 0.001;
}

// Whole milliseconds are reduced as integers, which stay exact long after `time` has grown coarse.
float cycle(float milliseconds)
{
    uint period = uint(max(milliseconds + 0.5, 1.0));
    uint whole = uint(int(dioramaPass[10].x) + int(dioramaPass[10].y));
    return (float(whole % period) + dioramaPass[10].z) / float(period);
}

vec4 dioramaPicture(sampler2D picture, int index, vec2 uv)
{
    vec4 map = dioramaPass[index];
    vec4 part = dioramaPass[index + 1];
    float kind = dioramaPass[index + 2].z;
    bool outside = kind == 1.0 && (any(lessThan(uv, part.xy)) || any(greaterThan(uv, part.zw)));
    vec2 at = kind == 2.0 ? clamp(dioramaPixel * map.xy + map.zw, part.xy, part.zw) : uv * map.xy + map.zw;
    return kind == 0.0 ? vec4(1.0) : outside ? vec4(0.0) : textureLod(picture, at, 0.0);
}
