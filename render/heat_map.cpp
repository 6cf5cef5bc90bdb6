#include "render/heat_map.h"

#include "render/heat_scale.h"

namespace diorama {
namespace {

std::string heatShader()
{
    std::string code =
        "#version 330 core\nuniform sampler2D counts;\nuniform vec4 corner;\nout vec4 fragment;\n"
        "void main() {\n"
        "float count = texelFetch(counts, ivec2(gl_FragCoord.xy - corner.xy), 0).r * 255.0 + 0.5;\n"
        "vec3 color = vec3(0.0);\n";
    for (const Heat& heat : kHeatScale) {
        code += "if (count > " + std::to_string(heat.sprites) + ".0) color = vec3(" +
                std::to_string(heat.color.r) + ", " + std::to_string(heat.color.g) + ", " +
                std::to_string(heat.color.b) + ");\n";
    }
    return code + "fragment = vec4(color / 255.0, 1.0);\n}\n";
}

} // namespace

HeatMap::HeatMap(gl::Device& device, glm::ivec2 size)
    : device_(device), counts_(device, size, gl::kNearest),
      program_(device, gl::kCoveringVertexShader, heatShader())
{
}

void HeatMap::show(const Target& target)
{
    if (!program_.use("the heat map's shader"))
        return;
    const Texel corner(target.x, target.y, 0, 0);
    device_.Uniform4fv(program_.locate("corner"), 1, &corner.x);
    counts_.texture().bind(0);
    device_.setFramebuffer(target.framebuffer);
    device_.setArea(target.x, target.y, target.width, target.height);
    device_.setMix(gl::Mix::Normal);
    device_.DrawArrays(gl::kTriangles, 0, 3);
}

} // namespace diorama
