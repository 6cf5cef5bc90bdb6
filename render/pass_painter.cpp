#include "render/pass_painter.h"

#include "core/level/blocks.h"
#include "core/level/pose.h"

namespace diorama {
namespace {

constexpr const char* kPassName = "a filter's shader";
/// The variance, in its own pixels, that halving a picture and stretching it again adds.
constexpr double kResamplingVariance = 0.25;

Texel texelOfAxes(const glm::dmat2& axes)
{
    return {axes[0], axes[1]};
}

} // namespace

PassPainter::Pass::Pass(gl::Device& device, const std::string& code)
    : program(device, gl::kCoveringVertexShader,
              "#version 330 core\n" + code +
                  "out vec4 fragment;\nvoid main() { fragment = dioramaShade(gl_FragCoord.xy); }\n")
{
    if (!program.use(kPassName))
        return;
    program.setUnits("dioramaOriginal", 1);
    location = locatePassUniforms(program);
}

void PassPainter::follow(const Effects& effects)
{
    passes_.assign(effects.passes.size(), nullptr);
    const auto isKept = [&](std::string_view code) {
        return std::ranges::any_of(effects.passes,
                                   [&](const FilterPass& pass) { return effects.textOf(pass.code) == code; });
    };
    std::erase_if(programs_, [&](const auto& entry) { return !isKept(entry.first); });
    sprites_.keepSteps(isKept);
}

void PassPainter::draw(const Frame& frame, const FilterRun& run, std::uint32_t pass, const Surface& source,
                       const Output& output)
{
    if (!passes_[pass]) {
        const auto& effects = frame.level.parts.get<Effects>();
        const std::string code(effects.textOf(effects.passes[pass].code));
        passes_[pass] = &programs_.try_emplace(code, device_, code).first->second;
    }
    if (!passes_[pass]->program.use(kPassName))
        return;
    const std::span<const Texel> uniforms = prepare(frame, run, source, output.surface);
    device_.Uniform4fv(passes_[pass]->location, static_cast<int>(uniforms.size()), &uniforms[0].x);
    source.buffer->texture().bind(0);
    (run.original.buffer ? run.original : source).buffer->texture().bind(1);

    const Target target = output.surface.targetOf(output.part);
    device_.setFramebuffer(target.framebuffer);
    device_.setArea(target.x, target.y, target.width, target.height);
    device_.setMix(output.mix);
    sprites_.bindVertexArray();
    sprites_.meter().around(frame.options.probe, frame.stats,
                            [&] { device_.DrawArrays(gl::kTriangles, 0, 3); });
    ++frame.stats.drawCalls;
    frame.stats.nodes.push_back({.kind = RenderNode::Kind::Pass,
                                 .depth = frame.depth + 1,
                                 .textures = 1 + static_cast<int>(run.pictures.size()),
                                 .effect = run.filter ? run.filter->index : -1,
                                 .width = target.width,
                                 .height = target.height});
}

/// shaders/filters/support/common.glsl says what these hold.
std::span<const Texel> PassPainter::prepare(const Frame& frame, const FilterRun& run, const Surface& source,
                                            const Surface& surface)
{
    const PixelMap fromFragment = surface.fromFragment();
    const PixelMap place = run.plan.fromPlace.inverse() * fromFragment;
    const PixelMap screen = run.sight.fromScreen().inverse() * fromFragment;
    const PixelMap local = run.plan.fromLocal.inverse() * fromFragment;
    const Camera& view = run.sight.wholeView();
    const SplitTime time(run.sight.time());
    uniforms_ = {texelOfAxes(place.axes), Texel(place.offset, screen.offset), texelOfAxes(screen.axes),
                 texelOfAxes(local.axes), Texel(local.offset, view.size)};
    addMap(source, fromFragment);
    addMap(run.original, fromFragment);
    uniforms_.push_back(texelOfAxes(fromFragment.inverse().axes * run.plan.fromPlace.axes));
    uniforms_.emplace_back(time.whole & ~0xFFFF, time.whole & 0xFFFF, time.fraction,
                           surface.step > run.plan.step ? kResamplingVariance : 0);
    uniforms_.emplace_back(view.position, view.zoom, -1);
    for (int unit = gl::kFirstPictureUnit; const FilterPictureInput& picture : run.pictures)
        addPicture(frame, picture, unit++, fromFragment);
    if (run.filter) {
        const float* numbers = run.filter->numbers.data();
        const std::uint32_t count = frame.level.parts.get<Effects>().filters[run.filter->index].numbers.count;
        for (std::uint32_t at = 0; at < count; at += 4)
            uniforms_.emplace_back(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    }
    return uniforms_;
}

void PassPainter::addMap(const Surface& read, const PixelMap& fromFragment)
{
    const Point size = read.buffer ? Point(read.buffer->size()) : Point(1);
    const PixelMap map = read.buffer ? read.fromFragment().inverse() * fromFragment : PixelMap{};
    uniforms_.emplace_back(Point(map.axes[0].x, map.axes[1].y) / size, map.offset / size);
    uniforms_.emplace_back(0.5 / size, (Point(read.target.width, read.target.height) - 0.5) / size);
}

void PassPainter::addPicture(const Frame& frame, const FilterPictureInput& picture, int unit,
                             const PixelMap& fromFragment)
{
    const Table& table = frame.level.table;
    if (picture.frame == 0) {
        addMap(picture.drawn, fromFragment);
        uniforms_.push_back(picture.drawn.buffer ? Texel(1, 1, 2, 0) : Texel(0));
        device_.setTexture(unit, picture.drawn.buffer ? picture.drawn.buffer->texture().name() : 0);
        return;
    }
    const Texel& onPage = table[picture.frame];
    const Point size(table[picture.frame + 2]);
    const glm::dvec4 quad = glm::dvec4(table[picture.frame + 1]) / glm::dvec4(size, size);
    const Point scale =
        Point(onPage.z - onPage.x, onPage.w - onPage.y) / Point(quad.z - quad.x, quad.w - quad.y);
    uniforms_.insert(uniforms_.end(),
                     {Texel(scale, Point(onPage) - Point(quad) * scale), Texel(quad), Texel(size, 1, 0)});
    if (PageTexture* page = sprites_.page(pageOfFrame(table, picture.frame)))
        page->bindPlainly(unit, frame.level.pixelArt);
}

} // namespace diorama
