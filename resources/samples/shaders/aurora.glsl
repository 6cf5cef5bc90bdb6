// Curtains of light. As a layer's shader, it paints whatever that layer's sprites cover.

uniform float strength = 1.0; // 0..3: How bright the curtains are.
uniform float hem = 250.0;    // 0..720 px: Where their lower edge hangs.
uniform float height = 110.0; // 10..400 px: How far up they fade.
uniform vec3 lowColor = vec3(0.2, 1.0, 0.62);
uniform vec3 highColor = vec3(0.5, 0.3, 1.0);

vec3 curtain(float x, float hemHere, vec3 turns)
{
    float fold = sin(x * 0.0041 + turns.x) + 0.45 * sin(x * 0.0107 - turns.y);
    float above = (hemHere + 42.0 * fold - place.y) / height;
    float rays = 0.72 + 0.28 * sin(x * 0.071 + 5.0 * fold + turns.z) * sin(x * 0.023 - turns.y);
    float light = smoothstep(-0.16, 0.1, above) * exp(-max(above, 0.0) * 1.9 / rays) * rays;
    return mix(lowColor, highColor, clamp(above * 0.8, 0.0, 1.0)) * light * (0.6 + 0.4 * sin(x * 0.0029 - turns.x));
}

vec4 shade()
{
    vec3 turns = 6.2831853 * vec3(cycle(47000.0), cycle(29000.0), cycle(7000.0));
    float x = place.x + 0.25 * place.y;
    vec3 light = curtain(x, hem, turns) + 0.5 * curtain(x * 1.3 + 900.0, hem - 90.0, turns.yxz);
    return vec4(light * 0.6 * strength * source().a, 0.0);
}
