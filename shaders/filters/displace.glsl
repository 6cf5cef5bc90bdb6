uniform int pattern = 0;              // water | heat | picture
uniform sampler2D map;
uniform vec2 amount = vec2(4.0, 1.0); // -256..256 px
uniform float size = 32.0;            // 1..4096 px
uniform float period = 2000.0;        // 0..600000 ms

#pragma padding amountX + amountY

const float kTurn = 6.28318531;

// Each pattern gives -1 to 1 on both axes, and is the same again after a period.
vec4 shade()
{
    vec2 at = place / size;
    float phase = period < 1.0 ? 0.0 : cycle(period);
    vec2 push;
    if (pattern == 0) {
        vec3 waves = sin(kTurn * fract(vec3(at.y - phase, at.y * 2.3 + at.x * 0.11 + phase * 2.0,
                                            at.x * 0.23 + at.y * 0.4 + phase)));
        push = vec2(0.7 * waves.x + 0.3 * waves.y, waves.z);
    } else if (pattern == 1) {
        vec2 sway = sin(kTurn * fract(vec2(at.x * 0.7, at.x * 1.3) + vec2(phase, -phase)));
        push = sin(kTurn * fract(vec2(at.y, at.y * 1.7) + vec2(2.0, 3.0) * phase + 0.3 * sway));
    } else {
        vec4 found = mapAt(fract(at + vec2(0.0, phase)));
        push = mapSize.x > 0.0 ? found.rg * 2.0 - found.a : vec2(0.0);
    }
    return source(push * amount);
}
