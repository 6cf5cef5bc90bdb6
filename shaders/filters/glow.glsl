uniform float radius = 6.0;   // 0..256 px
uniform float strength = 2.0; // 0..16
uniform float inner = 0.0;    // 0..16
uniform vec4 color = vec4(1.0, 1.0, 1.0, 1.0);

#pragma padding 3 * radius
#pragma pass across detail radius
#pragma pass down detail radius
#pragma pass combine

vec4 across()
{
    return blurAcross(radius);
}

vec4 down()
{
    return blurDown(radius);
}

vec4 combine()
{
    vec4 picture = original();
    float cover = source().a;
    vec4 light = vec4(color.rgb, 1.0);
    picture = mix(picture, light * picture.a, min(inner * (1.0 - cover), 1.0) * color.a);
    return picture + light * (min(strength * cover, 1.0) * color.a * (1.0 - picture.a));
}
