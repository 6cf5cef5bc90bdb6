uniform float radius = 8.0;    // 0..256 px
uniform float strength = 1.0;  // 0..16
uniform float threshold = 0.5; // 0..1

#pragma padding 3 * radius
#pragma pass brights
#pragma pass across detail radius
#pragma pass down detail radius
#pragma pass combine

vec4 brights()
{
    vec4 picture = source();
    float peak = max(picture.r, max(picture.g, picture.b));
    return picture * (max(peak - threshold, 0.0) / max((1.0 - threshold) * peak, 1e-4));
}

vec4 across()
{
    return blurAcross(radius);
}

// Most of a great strength goes in before the light is rounded to eight bits, so that it shows no steps.
float gain()
{
    return max(0.5 * strength, 1.0);
}

vec4 down()
{
    return blurDown(radius) * gain();
}

// Colour without alpha adds to whatever lies behind, as light does.
vec4 combine()
{
    return original() + vec4(source().rgb * (strength / gain()), 0.0);
}
