#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

struct ShaderLine {
    std::string code;
    std::string comment; ///< What follows "//".
};

std::vector<ShaderLine> linesOfShader(std::string_view text);

/// Reads one line of GLSL from left to right. What finds nothing takes nothing.
class ShaderTokens {
public:
    explicit ShaderTokens(std::string_view text) : rest_(text) {}

    /// A whole word, or signs.
    bool take(std::string_view token);
    /// Empty if none is next.
    std::string_view word();
    std::optional<double> number();
    /// Trimmed.
    std::string_view rest();

private:
    std::string_view rest_;
};

} // namespace diorama
