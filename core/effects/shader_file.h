#pragma once

// A GLSL file as docs/shaders.md describes it. The built-in filters are such files too.

#include "core/effects/filter.h"
#include "core/scene/property.h"
#include "core/support/error.h"

namespace diorama {

/// One value that a shader asks for. A `vec2` makes two.
struct ShaderSetting {
    /// Its kind is `Channel`, `Flag`, `Choice`, `Color`, `ColorAlpha`, or `FrameName` for a picture.
    PropertyInfo info;
    FilterValue defaultValue;
    int index = 0;      ///< Its first among the filter's numbers, or its place among the pictures.
    double padding = 0; ///< How much farther the filter reaches for each unit of it.

    bool isPicture() const { return info.kind == Kind::FrameName; }
    /// Why `value` will not do, or nothing if it will.
    std::optional<Text> reject(const FilterValue& value) const;
};

struct ShaderUniform {
    std::string type;
    std::string name;
    int index = 0; ///< Of its first setting's.
};

struct ShaderPass {
    std::string function;
    int detail = -1; ///< As `FilterPass` has these two.
    double factor = 1;
    int line = 0;
};

struct ShaderFile {
    std::vector<ShaderSetting> settings;
    std::vector<ShaderUniform> uniforms;
    std::vector<ShaderPass> passes; ///< Never empty.
    double padding = 0;
    int numberCount = 0;
    int pictureCount = 0;
    bool anchored = false; ///< It asks where its owner is.
    std::string body;      ///< Line for line, without comments, uniforms and our pragmas.

    /// Null if absent.
    const ShaderSetting* find(std::string_view key) const;
};

/// Reads the uniforms and the pragmas, and leaves the GLSL unchecked. An error has a line and no file.
Result<ShaderFile> parseShader(std::string_view text);

} // namespace diorama
