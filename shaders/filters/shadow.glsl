uniform vec2 offset = vec2(4.0, 4.0); // -1024..1024 px
uniform float radius = 3.0;           // 0..256 px
uniform vec4 color = vec4(0.0, 0.0, 0.0, 0.6);

#pragma padding 3 * radius + offsetX + offsetY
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
    return picture + vec4(color.rgb, 1.0) * (color.a * source(-offset).a * (1.0 - picture.a));
}
