#include "render/runtime/host_state.h"

namespace diorama::gl {
namespace {

constexpr Enum kDrawFramebufferBinding = 0x8CA6, kCurrentProgram = 0x8B8D, kVertexArrayBinding = 0x85B5;
constexpr Enum kPixelUnpackBufferBinding = 0x88EF, kActiveTexture = 0x84E0, kPolygonMode = 0x0B40;
constexpr Enum kBlendEquationRgb = 0x8009, kBlendEquationAlpha = 0x883D;
constexpr Enum kBlendSrcRgb = 0x80C9, kBlendDstRgb = 0x80C8, kBlendSrcAlpha = 0x80CB, kBlendDstAlpha = 0x80CA;
constexpr Enum kViewport = 0x0BA2, kScissorBox = 0x0C10, kColorWritemask = 0x0C23, kColorClearValue = 0x0C22;
constexpr Enum kTextureBinding2d = 0x8069, kSamplerBinding = 0x8919;

} // namespace

HostState::HostState(const Api& api, std::size_t pageCount)
    : api_(api), pageCount_(pageCount), framebuffer_(number(kDrawFramebufferBinding)),
      program_(number(kCurrentProgram)), vertexArray_(number(kVertexArrayBinding)),
      unpackBuffer_(number(kPixelUnpackBufferBinding)), activeUnit_(number(kActiveTexture)),
      polygonMode_(number(kPolygonMode)), blendEquations_{number(kBlendEquationRgb),
                                                          number(kBlendEquationAlpha)},
      blendFactors_{number(kBlendSrcRgb), number(kBlendDstRgb), number(kBlendSrcAlpha),
                    number(kBlendDstAlpha)},
      viewport_(numbers(kViewport)), scissor_(numbers(kScissorBox)), colorMask_(numbers(kColorWritemask)),
      blends_(api.IsEnabled(kBlend) != 0), scissors_(api.IsEnabled(kScissorTest) != 0)
{
    api.GetFloatv(kColorClearValue, clearColor_.data());
    for (std::size_t index = 0; index < kDisabled.size(); ++index)
        enabled_[index] = api.IsEnabled(kDisabled[index]) != 0;
    for (std::size_t index = 0; index < kUnpackSettings.size(); ++index)
        unpacking_[index] = numbers(kUnpackSettings[index])[0];
    for (int unit = 0; unit <= kOrderUnit; ++unit) {
        if (!isUsed(unit))
            continue;
        api.ActiveTexture(kTexture0 + unit);
        units_[unit] = {number(kTextureBinding2d), number(kSamplerBinding)};
    }
}

HostState::~HostState()
{
    for (int unit = 0; unit <= kOrderUnit; ++unit) {
        if (!isUsed(unit))
            continue;
        api_.ActiveTexture(kTexture0 + unit);
        api_.BindTexture(kTexture2d, units_[unit].texture);
        api_.BindSampler(unit, units_[unit].sampler);
    }
    api_.ActiveTexture(activeUnit_);
    for (std::size_t index = 0; index < kDisabled.size(); ++index) {
        if (enabled_[index])
            api_.Enable(kDisabled[index]);
    }
    for (std::size_t index = 0; index < kUnpackSettings.size(); ++index)
        api_.PixelStorei(kUnpackSettings[index], unpacking_[index]);
    if (!blends_)
        api_.Disable(kBlend);
    if (!scissors_)
        api_.Disable(kScissorTest);
    api_.BindFramebuffer(kDrawFramebuffer, framebuffer_);
    api_.UseProgram(program_);
    api_.BindVertexArray(vertexArray_);
    api_.BindBuffer(kPixelUnpackBuffer, unpackBuffer_);
    api_.PolygonMode(kFrontAndBack, polygonMode_);
    api_.BlendEquationSeparate(blendEquations_[0], blendEquations_[1]);
    api_.BlendFuncSeparate(blendFactors_[0], blendFactors_[1], blendFactors_[2], blendFactors_[3]);
    api_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    api_.Scissor(scissor_[0], scissor_[1], scissor_[2], scissor_[3]);
    api_.ColorMask(colorMask_[0] != 0, colorMask_[1] != 0, colorMask_[2] != 0, colorMask_[3] != 0);
    api_.ClearColor(clearColor_[0], clearColor_[1], clearColor_[2], clearColor_[3]);
}

std::array<int, 4> HostState::numbers(Enum name) const
{
    std::array<int, 4> values{};
    api_.GetIntegerv(name, values.data());
    return values;
}

} // namespace diorama::gl
