#pragma once

#include "core/level/footprint.h"
#include "render/gl/program.h"

namespace diorama {

/// The sprite shaders, cut down to what one kind of layer uses.
class SpriteProgram {
public:
    struct Variant {
        Features features;
        int pages = 1;
        bool ordered = true;             ///< Slots come from an order texture.
        std::uint32_t straightUnits = 0; ///< A bit for each unit whose page has straight alpha.
        std::uint32_t filteredUnits = 0; ///< A bit for each unit that the shader filters.
        std::uint32_t atlasUnits = 0;    ///< A bit for each unit that holds the compressed page of an atlas.
        std::string step;                ///< The layer's own shader, if it has one.
        auto operator<=>(const Variant&) const = default;
    };

    /// shaders/sprite.vert.glsl says what these hold.
    using ViewUniforms = std::array<Texel, 5>;
    using PageUniforms = std::array<float, gl::kPageUnits>;

    SpriteProgram(gl::Device& device, const Variant& variant);

    /// False, with the device's failure set, if it did not compile.
    bool use(const ViewUniforms& view, const PageUniforms& pages, std::span<const Texel> step = {});

private:
    gl::Device& device_;
    gl::Program program_;
    int pageCount_;
    int viewLocation_ = -1;
    int pagesLocation_ = -1;
    int stepLocation_ = -1;
    ViewUniforms view_{};
    PageUniforms pages_{};
};

/// For a program in use that holds a filter's code: gives its pictures their units, and finds `dioramaPass`.
int locatePassUniforms(const gl::Program& program);

} // namespace diorama
