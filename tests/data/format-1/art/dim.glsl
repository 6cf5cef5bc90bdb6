uniform vec3 light = vec3(0.8, 0.9, 1.0);

vec4 shade()
{
    return source() * vec4(light, 1.0);
}
