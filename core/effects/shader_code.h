#pragma once

#include "core/effects/shader_file.h"

namespace diorama {

enum class ShaderUse : std::uint8_t {
    Filter,
    Step ///< A layer's shader.
};

/// A shader as the runtimes take it.
struct ShaderCode {
    ShaderFile file;
    std::vector<std::string> passes; ///< Each defines `dioramaShade`.
};

/// Errors have a line and no file, here and below.
Result<ShaderCode> assembleShader(std::string_view text, ShaderUse use);
/// Compiles it with the reference compiler, as LÖVE does, so that what passes runs on any driver.
Result<> checkShader(const ShaderCode& code, ShaderUse use);

} // namespace diorama
