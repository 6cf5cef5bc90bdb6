// Save this file to see each change at once. The manual's page on shaders lists what it can use.

uniform float amount = 0.5;                 // 0..1: How strong the stripes are.
uniform float spacing = 24.0;               // 2..400 px: From one stripe to the next.
uniform vec3 color = vec3(1.0, 0.75, 0.35); // The stripes' colour.

// Returns one pixel. Colours are premultiplied by their alpha.
vec4 shade()
{
    vec4 picture = source();
    float stripe = 0.5 + 0.5 * sin(6.2831853 * ((place.x + place.y) / spacing - cycle(1500.0)));
    return vec4(mix(picture.rgb, color * picture.a, stripe * amount), picture.a);
}
