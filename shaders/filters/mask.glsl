uniform sampler2D picture;
uniform int use = 0; // alpha | brightness
uniform bool invert = false;
uniform vec2 offset = vec2(0.0, 0.0); // px
uniform float scale = 1.0;            // 0.001..1000

vec4 shade()
{
    if (pictureSize.x == 0.0)
        return source();
    vec4 found = pictureAt((local - offset) / (pictureSize * scale) + 0.5);
    float shown = use == 0 ? found.a : dot(found.rgb, vec3(0.213, 0.715, 0.072));
    return source() * (invert ? 1.0 - shown : shown);
}
