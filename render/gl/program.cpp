#include "render/gl/program.h"

#include <numeric>

namespace diorama::gl {
namespace {

template <class Getter>
std::string logOf(const Getter& get, Name object)
{
    std::array<char, 2048> log{};
    get(object, static_cast<int>(log.size()), nullptr, log.data());
    return log.data();
}

} // namespace

Program::Program(Device& device, const std::string& vertex, const std::string& fragment)
    : device_(device), name_(device.CreateProgram())
{
    std::string log;
    for (const auto& [stage, source] :
         {std::pair(kVertexShader, vertex.c_str()), std::pair(kFragmentShader, fragment.c_str())}) {
        const Name shader = device.CreateShader(stage);
        device.ShaderSource(shader, 1, &source, nullptr);
        device.CompileShader(shader);
        log += logOf(device.GetShaderInfoLog, shader);
        device.AttachShader(name_, shader);
        device.DeleteShader(shader);
    }
    device.LinkProgram(name_);
    int linked = 0;
    device.GetProgramiv(name_, kLinkStatus, &linked);
    if (linked == 0)
        error_ = log + logOf(device.GetProgramInfoLog, name_);
}

Program::~Program()
{
    device_.deleteProgram(name_);
}

bool Program::use(std::string_view what) const
{
    if (error_)
        device_.fail(std::string(what) + " did not compile: " + *error_);
    else
        device_.setProgram(name_);
    return !error_;
}

void Program::setUnits(const char* uniform, int first, int count) const
{
    std::array<int, kPageUnits> units{};
    std::iota(units.begin(), units.end(), first);
    device_.Uniform1iv(locate(uniform), count, units.data());
}

} // namespace diorama::gl
