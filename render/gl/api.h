#pragma once

// The part of OpenGL 3.3 that Diorama calls. It is declared here, and loaded through the host, so that a game
// gets no GL header or symbol from us and can use any loader.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#if defined(_WIN32) && !defined(_WIN64)
#define DIORAMA_GL_CALL __stdcall
#else
#define DIORAMA_GL_CALL
#endif

namespace diorama::gl {

using Enum = unsigned;
using Name = unsigned;

inline constexpr Enum kZero = 0, kOne = 1, kOneMinusSrcColor = 0x0301, kOneMinusSrcAlpha = 0x0303,
                      kDstColor = 0x0306;
inline constexpr Enum kFuncAdd = 0x8006, kTriangles = 4, kFrontAndBack = 0x0408, kFill = 0x1B02,
                      kColorBufferBit = 0x4000;
inline constexpr Enum kBlend = 0x0BE2, kScissorTest = 0x0C11, kCullFace = 0x0B44, kDepthTest = 0x0B71,
                      kStencilTest = 0x0B90;
inline constexpr Enum kFramebufferSrgb = 0x8DB9, kRasterizerDiscard = 0x8C89, kPrimitiveRestart = 0x8F9D,
                      kColorLogicOp = 0x0BF2;
inline constexpr Enum kSampleAlphaToCoverage = 0x809E;
inline constexpr Enum kUnsignedByte = 0x1401, kUnsignedShort = 0x1403, kFloat = 0x1406;
inline constexpr Enum kRed = 0x1903, kRgba = 0x1908, kRgba8 = 0x8058, kR32f = 0x822E, kRgba32f = 0x8814;
inline constexpr Enum kTexture2d = 0x0DE1, kTexture0 = 0x84C0, kMaxTextureSize = 0x0D33;
inline constexpr Enum kTextureMagFilter = 0x2800, kTextureMinFilter = 0x2801, kTextureWrapS = 0x2802,
                      kTextureWrapT = 0x2803, kTextureMaxLevel = 0x813D;
inline constexpr Enum kNearest = 0x2600, kLinear = 0x2601, kLinearMipmapLinear = 0x2703,
                      kClampToEdge = 0x812F;
inline constexpr Enum kUnpackRowLength = 0x0CF2, kUnpackSkipRows = 0x0CF3, kUnpackSkipPixels = 0x0CF4,
                      kUnpackAlignment = 0x0CF5;
inline constexpr Enum kElementArrayBuffer = 0x8893, kPixelUnpackBuffer = 0x88EC, kStaticDraw = 0x88E4;
inline constexpr Enum kFragmentShader = 0x8B30, kVertexShader = 0x8B31, kLinkStatus = 0x8B82;
inline constexpr Enum kReadFramebuffer = 0x8CA8, kDrawFramebuffer = 0x8CA9, kColorAttachment0 = 0x8CE0,
                      kFramebufferComplete = 0x8CD5;
inline constexpr Enum kMaxTextureImageUnits = 0x8872, kTimeElapsed = 0x88BF, kSamplesPassed = 0x8914,
                      kQueryResult = 0x8866;
inline constexpr Enum kOutOfMemory = 0x0505, kRenderer = 0x1F01;

// clang-format off
#define DIORAMA_GL_FUNCTIONS(X) \
    X(ActiveTexture, void(Enum)) \
    X(AttachShader, void(Name, Name)) \
    X(BeginQuery, void(Enum, Name)) \
    X(BindBuffer, void(Enum, Name)) \
    X(BindFramebuffer, void(Enum, Name)) \
    X(BindSampler, void(unsigned, Name)) \
    X(BindTexture, void(Enum, Name)) \
    X(BindVertexArray, void(Name)) \
    X(BlendEquationSeparate, void(Enum, Enum)) \
    X(BlendFuncSeparate, void(Enum, Enum, Enum, Enum)) \
    X(BlitFramebuffer, void(int, int, int, int, int, int, int, int, Enum, Enum)) \
    X(BufferData, void(Enum, std::ptrdiff_t, const void*, Enum)) \
    X(CheckFramebufferStatus, Enum(Enum)) \
    X(Clear, void(Enum)) \
    X(ClearColor, void(float, float, float, float)) \
    X(ColorMask, void(std::uint8_t, std::uint8_t, std::uint8_t, std::uint8_t)) \
    X(CompileShader, void(Name)) \
    X(CompressedTexImage2D, void(Enum, int, Enum, int, int, int, int, const void*)) \
    X(CreateProgram, Name()) \
    X(CreateShader, Name(Enum)) \
    X(DeleteBuffers, void(int, const Name*)) \
    X(DeleteFramebuffers, void(int, const Name*)) \
    X(DeleteProgram, void(Name)) \
    X(DeleteQueries, void(int, const Name*)) \
    X(DeleteShader, void(Name)) \
    X(DeleteTextures, void(int, const Name*)) \
    X(DeleteVertexArrays, void(int, const Name*)) \
    X(Disable, void(Enum)) \
    X(DrawArrays, void(Enum, int, int)) \
    X(Enable, void(Enum)) \
    X(EndQuery, void(Enum)) \
    X(Finish, void()) \
    X(Flush, void()) \
    X(FramebufferTexture2D, void(Enum, Enum, Enum, Name, int)) \
    X(GenBuffers, void(int, Name*)) \
    X(GenFramebuffers, void(int, Name*)) \
    X(GenQueries, void(int, Name*)) \
    X(GenTextures, void(int, Name*)) \
    X(GenVertexArrays, void(int, Name*)) \
    X(GenerateMipmap, void(Enum)) \
    X(GetError, Enum()) \
    X(GetFloatv, void(Enum, float*)) \
    X(GetIntegerv, void(Enum, int*)) \
    X(GetProgramInfoLog, void(Name, int, int*, char*)) \
    X(GetProgramiv, void(Name, Enum, int*)) \
    X(GetQueryObjectui64v, void(Name, Enum, std::uint64_t*)) \
    X(GetShaderInfoLog, void(Name, int, int*, char*)) \
    X(GetString, const char*(Enum)) \
    X(GetUniformLocation, int(Name, const char*)) \
    X(IsEnabled, std::uint8_t(Enum)) \
    X(LinkProgram, void(Name)) \
    X(MultiDrawElementsBaseVertex, void(Enum, const int*, Enum, const void* const*, int, const int*)) \
    X(PixelStorei, void(Enum, int)) \
    X(PolygonMode, void(Enum, Enum)) \
    X(ReadPixels, void(int, int, int, int, Enum, Enum, void*)) \
    X(Scissor, void(int, int, int, int)) \
    X(ShaderSource, void(Name, int, const char* const*, const int*)) \
    X(TexImage2D, void(Enum, int, Enum, int, int, int, Enum, Enum, const void*)) \
    X(TexParameteri, void(Enum, Enum, int)) \
    X(TexSubImage2D, void(Enum, int, int, int, int, int, Enum, Enum, const void*)) \
    X(Uniform1iv, void(int, int, const int*)) \
    X(Uniform4fv, void(int, int, const float*)) \
    X(UseProgram, void(Name)) \
    X(Viewport, void(int, int, int, int))
// clang-format on

template <class Signature>
class Function;

/// Counts its calls, and does nothing once its context is lost.
template <class Return, class... Arguments>
class Function<Return(Arguments...)> {
public:
    void load(void* address, std::size_t* calls)
    {
        pointer_ = reinterpret_cast<Pointer>(address);
        calls_ = calls;
    }
    Return operator()(Arguments... arguments) const
    {
        if (!pointer_)
            return Return();
        ++*calls_;
        return pointer_(arguments...);
    }

private:
    using Pointer = Return(DIORAMA_GL_CALL*)(Arguments...);
    Pointer pointer_ = nullptr;
    std::size_t* calls_ = nullptr;
};

class Api {
public:
    explicit Api(const std::function<void*(const char*)>& loader);
    Api(const Api&) = delete;
    Api& operator=(const Api&) = delete;

    /// Turns every function off, for a context that is gone.
    void unload();

#define DIORAMA_GL_DECLARE(name, signature) Function<signature> name;
    DIORAMA_GL_FUNCTIONS(DIORAMA_GL_DECLARE)
#undef DIORAMA_GL_DECLARE

    std::size_t calls = 0;
    std::string missing; ///< A function that the context lacks, if any.
};

} // namespace diorama::gl
