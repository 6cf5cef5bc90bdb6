#include "render/gl/device.h"

#include <utility>

namespace diorama::gl {
namespace {

template <class T>
bool changes(std::optional<T>& known, const T& value)
{
    return std::exchange(known, value) != value;
}

} // namespace

Device::Device(const std::function<void*(const char*)>& loader) : Api(loader)
{
    GetIntegerv(kMaxTextureSize, &maxTextureSize_);
}

void Device::prepare()
{
    if (std::exchange(known_.prepared, true))
        return;
    for (const Enum capability : kDisabled)
        Disable(capability);
    Enable(kBlend);
    Enable(kScissorTest);
    BlendEquationSeparate(kFuncAdd, kFuncAdd);
    ColorMask(1, 1, 1, 1);
    PolygonMode(kFrontAndBack, kFill);
    BindBuffer(kPixelUnpackBuffer, 0);
    for (const Enum setting : {kUnpackRowLength, kUnpackSkipRows, kUnpackSkipPixels})
        PixelStorei(setting, 0);
    PixelStorei(kUnpackAlignment, 4);
}

void Device::setFramebuffer(Name framebuffer)
{
    if (changes(known_.framebuffer, framebuffer))
        BindFramebuffer(kDrawFramebuffer, framebuffer);
}

void Device::setArea(int x, int y, int width, int height)
{
    if (changes(known_.area, {x, y, width, height})) {
        Viewport(x, y, width, height);
        Scissor(x, y, width, height);
    }
}

void Device::setBlend(Blend blend)
{
    static constexpr std::array<std::array<Enum, 2>, 4> kFactors{
        {{kOne, kOneMinusSrcAlpha}, {kOne, kOne}, {kDstColor, kOneMinusSrcAlpha}, {kOne, kOneMinusSrcColor}}};
    const auto [source, destination] = kFactors[static_cast<int>(blend)];
    if (changes(known_.blend, blend))
        BlendFuncSeparate(source, destination, source, destination);
}

void Device::setClearColor(Color color)
{
    const float scale = static_cast<float>(color.a) / (255 * 255);
    if (changes(known_.clearColor, color))
        ClearColor(color.r * scale, color.g * scale, color.b * scale, 255 * scale);
}

void Device::setProgram(Name program)
{
    if (changes(known_.program, program))
        UseProgram(program);
}

void Device::setVertexArray(Name vertexArray)
{
    if (changes(known_.vertexArray, vertexArray))
        BindVertexArray(vertexArray);
}

void Device::activate(int unit)
{
    if (changes(known_.activeUnit, unit))
        ActiveTexture(kTexture0 + unit);
}

void Device::setTexture(int unit, Name texture)
{
    if (!known_.textures[unit])
        BindSampler(unit, 0);
    if (changes(known_.textures[unit], texture)) {
        activate(unit);
        BindTexture(kTexture2d, texture);
    }
}

void Device::editTexture(int unit, Name texture)
{
    setTexture(unit, texture);
    activate(unit);
}

void Device::deleteTexture(Name texture)
{
    DeleteTextures(1, &texture);
    for (std::optional<Name>& bound : known_.textures) {
        if (bound == texture)
            bound = 0;
    }
}

void Device::fail(const std::string& reason)
{
    if (failure.empty())
        failure = reason;
}

bool Device::hadMemory()
{
    if (GetError() != kOutOfMemory)
        return true;
    fail("the GPU is out of memory");
    return false;
}

} // namespace diorama::gl
