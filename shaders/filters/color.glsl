uniform float brightness = 1.0; // 0..8
uniform float contrast = 1.0;   // 0..8
uniform float saturation = 1.0; // 0..8
uniform float hue = 0.0;        // rad
uniform vec3 tint = vec3(1.0, 1.0, 1.0);
uniform float opacity = 1.0; // 0..1

// The hue turns about the grey axis and keeps the luminance.
vec3 adjusted(vec3 rgb)
{
    float grey = dot(rgb, vec3(0.213, 0.715, 0.072));
    vec3 across = mat3(-0.213, 0.143, -0.787, -0.715, 0.140, 0.715, 0.928, -0.283, 0.072) * rgb;
    return (grey + ((rgb - grey) * cos(hue) + across * sin(hue)) * saturation) * brightness * contrast;
}

// Colour above the alpha is light that a bloom has added.
vec4 shade()
{
    vec4 picture = source();
    vec3 solid = min(picture.rgb, picture.a);
    vec3 rgb = clamp(adjusted(solid) + 0.5 * (1.0 - contrast) * picture.a, 0.0, picture.a);
    return vec4((rgb + max(adjusted(picture.rgb - solid), 0.0)) * tint, picture.a) * opacity;
}
