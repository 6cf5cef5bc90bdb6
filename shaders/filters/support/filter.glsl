// Follows common.glsl for a pass of a filter.

uniform sampler2D dioramaSource;
uniform sampler2D dioramaOriginal;

vec4 dioramaRead(sampler2D picture, int index, vec2 pixels)
{
    vec2 at = (dioramaPixel + pixels) * dioramaPass[index].xy + dioramaPass[index].zw;
    return textureLod(picture, clamp(at, dioramaPass[index + 1].xy, dioramaPass[index + 1].zw), 0.0);
}

vec4 source()
{
    return dioramaRead(dioramaSource, 5, vec2(0.0));
}

vec4 source(vec2 offset)
{
    return dioramaRead(dioramaSource, 5, dioramaAxes(9) * offset);
}

vec4 sourcePixel(vec2 pixels)
{
    return dioramaRead(dioramaSource, 5, pixels * vec2(1.0, dioramaPass[11].w));
}

vec4 original()
{
    return dioramaRead(dioramaOriginal, 7, vec2(0.0));
}

vec4 original(vec2 offset)
{
    return dioramaRead(dioramaOriginal, 7, dioramaAxes(9) * offset);
}

vec2 inPixels(float units)
{
    return units * vec2(length(dioramaPass[9].xz), length(dioramaPass[9].yw));
}

// Each tap reads two pixels at once, from the point between them that weighs them rightly.
vec4 dioramaGaussian(float deviation, vec2 direction)
{
    float variance = max(deviation * deviation - dioramaPass[10].w, 0.0);
    float last = variance < 0.04 ? 0.0 : min(ceil(2.9 * sqrt(variance)), 128.0);
    float ratio = exp(-0.5 / max(variance, 0.04));
    float change = ratio * ratio;
    float weight = 1.0;
    float total = 1.0;
    vec4 sum = source();
    for (float at = 1.0; at <= last; at += 2.0) {
        float nearer = weight * ratio;
        weight = nearer * ratio * change;
        ratio *= change * change;
        float both = nearer + weight;
        vec2 offset = direction * (at + weight / both);
        sum += (dioramaRead(dioramaSource, 5, offset) + dioramaRead(dioramaSource, 5, -offset)) * both;
        total += 2.0 * both;
    }
    return sum / total;
}

vec4 blurAcross(float radius)
{
    return dioramaGaussian(inPixels(radius).x, vec2(1.0, 0.0));
}

vec4 blurDown(float radius)
{
    return dioramaGaussian(inPixels(radius).y, vec2(0.0, 1.0));
}
