#pragma once

#include "render/gl/device.h"

#include <string_view>

namespace diorama::gl {

/// For `DrawArrays(kTriangles, 0, 3)`: one triangle that covers the viewport.
inline constexpr const char* kCoveringVertexShader =
    "#version 330 core\nvoid main() { gl_Position = vec4(float(gl_VertexID & 1) * "
    "4.0 - 1.0, float(gl_VertexID & 2) * 2.0 - 1.0, 0.0, 1.0); }\n";

/// Owns a linked pair of shaders.
class Program {
public:
    Program(Device& device, const std::string& vertex, const std::string& fragment);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// False, with the device's failure set, if it did not compile. `what` names it there.
    bool use(std::string_view what) const;
    int locate(const char* uniform) const { return device_.GetUniformLocation(name_, uniform); }
    /// Points a sampler, or an array of them, at units from `first` on. It must be in use.
    void setUnits(const char* uniform, int first, int count = 1) const;

private:
    Device& device_;
    Name name_;
    std::optional<std::string> error_;
};

} // namespace diorama::gl
