#include "render/sprite_program.h"

#include "core/level/effects.h"

#include <utility>

namespace diorama {

extern const char* const kVertexShader;
extern const char* const kFragmentShader;

namespace {

constexpr const char* kSpriteShaderName = "the sprite shader";

std::string preambleOf(const SpriteProgram::Variant& variant)
{
    return "#version 330 core\n#define DIORAMA_FEATURES " + std::to_string(variant.features.flags) +
           "\n#define DIORAMA_EASES " + std::to_string(variant.features.eases) + "\n#define DIORAMA_PAGES " +
           std::to_string(variant.pages) + "\n#define DIORAMA_STRAIGHT_UNITS " +
           std::to_string(variant.straightUnits) + "u\n#define DIORAMA_FILTERED_UNITS " +
           std::to_string(variant.filteredUnits) + "u\n#define DIORAMA_ATLAS_UNITS " +
           std::to_string(variant.atlasUnits) + "u\n#define DIORAMA_ORDERED " +
           (variant.ordered ? "1\n" : "0\n");
}

} // namespace

SpriteProgram::SpriteProgram(gl::Device& device, const Variant& variant)
    : device_(device), program_(device, preambleOf(variant) + kVertexShader,
                                preambleOf(variant) + (variant.step.empty() ? "" : "#define DIORAMA_STEP\n") +
                                    kFragmentShader + variant.step),
      pageCount_(variant.pages)
{
    if (!program_.use(kSpriteShaderName))
        return;
    program_.setUnits("dioramaPages", 0, variant.pages);
    program_.setUnits("dioramaTable", gl::kTableUnit);
    program_.setUnits("dioramaRecords", gl::kRecordUnit);
    program_.setUnits("dioramaOrder", gl::kOrderUnit);
    viewLocation_ = program_.locate("dioramaView");
    pagesLocation_ = program_.locate("dioramaPageOfUnit");
    if (!variant.step.empty())
        stepLocation_ = locatePassUniforms(program_);
}

int locatePassUniforms(const gl::Program& program)
{
    for (int index = 0; index < int{kMaxFilterInputs}; ++index)
        program.setUnits(("dioramaPicture" + std::to_string(index)).c_str(), gl::kFirstPictureUnit + index);
    return program.locate("dioramaPass");
}

bool SpriteProgram::use(const ViewUniforms& view, const PageUniforms& pages, std::span<const Texel> step)
{
    if (!program_.use(kSpriteShaderName))
        return false;
    if (!step.empty())
        device_.Uniform4fv(stepLocation_, static_cast<int>(step.size()), &step[0].x);
    if (std::exchange(view_, view) != view)
        device_.Uniform4fv(viewLocation_, static_cast<int>(view.size()), &view[0].x);
    if (pageCount_ > 1 && std::exchange(pages_, pages) != pages)
        device_.Uniform4fv(pagesLocation_, (pageCount_ + 3) / 4, pages.data());
    return true;
}

} // namespace diorama
