// Sprites that multiply are drawn on clear white, which leaves what they do to a backdrop. This gives the
// premultiplied colour that does the same.

vec4 shade()
{
    vec4 factor = source();
    return vec4(max(factor.rgb - (1.0 - factor.a), 0.0), factor.a);
}
