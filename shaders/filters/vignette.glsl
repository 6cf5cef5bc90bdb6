uniform float radius = 0.4;   // 0..2
uniform float softness = 0.6; // 0..2
uniform float strength = 0.7; // 0..1
uniform vec3 color = vec3(0.0, 0.0, 0.0);

// Distances run from 0 in the middle of the view to 1 in its corners.
vec4 shade()
{
    vec4 picture = source();
    float away = length(screen / viewSize - 0.5) * sqrt(2.0);
    float amount = smoothstep(radius, radius + max(softness, 1e-4), away) * strength;
    return vec4(mix(picture.rgb, color * picture.a, amount), picture.a);
}
