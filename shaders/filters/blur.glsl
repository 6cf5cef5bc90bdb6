uniform float radius = 4.0; // 0..256 px

#pragma padding 3 * radius
#pragma pass across detail radius
#pragma pass down detail radius

vec4 across()
{
    return blurAcross(radius);
}

vec4 down()
{
    return blurDown(radius);
}
