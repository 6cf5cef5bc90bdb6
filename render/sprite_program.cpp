#include "render/sprite_program.h"

#include <numeric>
#include <utility>

namespace diorama {

extern const char* const kVertexShader;
extern const char* const kFragmentShader;

namespace {

std::string preambleOf(const SpriteProgram::Variant& variant)
{
    return "#version 330 core\n#define DIORAMA_FEATURES " + std::to_string(variant.features.flags) +
           "\n#define DIORAMA_EASES " + std::to_string(variant.features.eases) + "\n#define DIORAMA_PAGES " +
           std::to_string(variant.pages) + "\n#define DIORAMA_STRAIGHT_UNITS " +
           std::to_string(variant.straightUnits) + "u\n#define DIORAMA_ATLAS_UNITS " +
           std::to_string(variant.atlasUnits) + "u\n#define DIORAMA_ORDERED " +
           (variant.ordered ? "1\n" : "0\n");
}

template <class Getter>
std::string logOf(const Getter& get, gl::Name object)
{
    std::array<char, 2048> log{};
    get(object, static_cast<int>(log.size()), nullptr, log.data());
    return log.data();
}

} // namespace

SpriteProgram::SpriteProgram(gl::Device& device, const Variant& variant)
    : device_(device), name_(device.CreateProgram()), pageCount_(variant.pages)
{
    const std::string preamble = preambleOf(variant);
    std::string log;
    for (const auto& [stage, source] :
         {std::pair(gl::kVertexShader, kVertexShader), std::pair(gl::kFragmentShader, kFragmentShader)}) {
        const gl::Name shader = device.CreateShader(stage);
        const std::array parts{preamble.c_str(), source};
        device.ShaderSource(shader, static_cast<int>(parts.size()), parts.data(), nullptr);
        device.CompileShader(shader);
        log += logOf(device.GetShaderInfoLog, shader);
        device.AttachShader(name_, shader);
        device.DeleteShader(shader);
    }
    device.LinkProgram(name_);
    int linked = 0;
    device.GetProgramiv(name_, gl::kLinkStatus, &linked);
    if (linked == 0) {
        error_ = "the sprite shader did not compile: " + log + logOf(device.GetProgramInfoLog, name_);
        return;
    }

    device.setProgram(name_);
    std::array<int, gl::kOrderUnit + 1> units{};
    std::iota(units.begin(), units.end(), 0);
    device.Uniform1iv(device.GetUniformLocation(name_, "dioramaPages"), variant.pages, units.data());
    device.Uniform1iv(device.GetUniformLocation(name_, "dioramaTable"), 1, &units[gl::kTableUnit]);
    device.Uniform1iv(device.GetUniformLocation(name_, "dioramaRecords"), 1, &units[gl::kRecordUnit]);
    device.Uniform1iv(device.GetUniformLocation(name_, "dioramaOrder"), 1, &units[gl::kOrderUnit]);
    viewLocation_ = device.GetUniformLocation(name_, "dioramaView");
    pagesLocation_ = device.GetUniformLocation(name_, "dioramaPageOfUnit");
}

SpriteProgram::~SpriteProgram()
{
    device_.DeleteProgram(name_);
}

bool SpriteProgram::use(const ViewUniforms& view, const PageUniforms& pages)
{
    if (!error_.empty()) {
        device_.fail(error_);
        return false;
    }
    device_.setProgram(name_);
    if (std::exchange(view_, view) != view)
        device_.Uniform4fv(viewLocation_, static_cast<int>(view.size()), &view[0].x);
    if (pageCount_ > 1 && std::exchange(pages_, pages) != pages)
        device_.Uniform4fv(pagesLocation_, (pageCount_ + 3) / 4, pages.data());
    return true;
}

} // namespace diorama
