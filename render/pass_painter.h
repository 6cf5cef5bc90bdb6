#pragma once

#include "render/gl/program.h"
#include "render/sprite_painter.h"
#include "render/stack_plan.h"

namespace diorama {

/// What a filter reads beside its input: a frame, what has been drawn for it, or nothing.
struct FilterPictureInput {
    Address frame = 0;
    Surface drawn;
};

/// One filter of a plan, ready to be run.
struct FilterRun {
    const Sight& sight;
    const StackPlan& plan;
    const PlannedFilter* filter = nullptr; ///< Null for the level's support shaders.
    std::vector<FilterPictureInput> pictures;
    Surface original;
};

/// Issues the draw calls of filters' passes, and owns their programs.
class PassPainter {
public:
    PassPainter(gl::Device& device, SpritePainter& sprites) : device_(device), sprites_(sprites) {}

    /// For another `Effects`: drops the programs that it does not have.
    void follow(const Effects& effects);

    struct Output {
        const Surface& surface;
        Box part;
        gl::Mix mix = gl::Mix::Replace;
    };
    /// `pass` indexes the effects' passes.
    void draw(const Frame& frame, const FilterRun& run, std::uint32_t pass, const Surface& source,
              const Output& output);
    /// Binds the pictures, and gives `dioramaPass` for drawing on `surface`. It lasts until the next call.
    std::span<const Texel> prepare(const Frame& frame, const FilterRun& run, const Surface& source,
                                   const Surface& surface);

private:
    struct Pass {
        Pass(gl::Device& device, const std::string& code);
        gl::Program program;
        int location = -1;
    };

    void addPicture(const Frame& frame, const FilterPictureInput& picture, int unit,
                    const PixelMap& fromFragment);
    void addMap(const Surface& read, const PixelMap& fromFragment);

    gl::Device& device_;
    SpritePainter& sprites_;
    std::map<std::string, Pass, std::less<>> programs_; ///< By their code.
    std::vector<Pass*> passes_;
    std::vector<Texel> uniforms_;
};

} // namespace diorama
