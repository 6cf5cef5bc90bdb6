// The part of the compositor that runs a scope's filters.

#include "core/level/blocks.h"
#include "render/compositor.h"

namespace diorama {
namespace {

/// For what filters read while the main view leaves sprites out.
constexpr int kUnthinnedView = 1;

} // namespace

Surface Compositor::borrow(const Box& region, double step)
{
    const glm::ivec2 size(region.size() / step + 0.5);
    std::shared_ptr<const Framebuffer> buffer = pool_.lend(size);
    const Target target{buffer ? buffer->name() : 0, 0, 0, size.x, size.y};
    return {target, region, step, gl::Mix::Multiply, std::move(buffer)};
}

/// The filters cover `limit`, and the rest of `into` gets the content as it is.
void Compositor::drawFiltered(const View& view, int scope, const Content& content, const Surface& into,
                              const Box& limit)
{
    if (depth_ >= kMaxEffectDepth || frame_->stopped())
        return;
    const StackPlan plan(frame_->level, *effects_, view.sight, scope, into.step);
    // A clear rim stands for everything beyond it, since reads are clamped.
    const double padding = plan.padding + plan.coarsest;
    const Box needed = into.region.grown(padding);
    const Box bounds = content.bounds(needed);
    const Box touched = bounds.empty() ? bounds : bounds.grown(padding);
    const Box shown = intersection(snappedOut(touched, into.step), limit);
    if (shown.empty())
        return;
    Surface current = borrow(snappedOut(intersection(touched, needed), plan.coarsest), plan.step);
    if (!current.buffer)
        return;

    const Nested node(*this, RenderNode::Kind::Scope, effects_->scopes[scope].layer, scope, current);
    const bool multiplies = content.blend == Blend::Multiply;
    current.multiply = multiplies ? gl::Mix::MultiplyApart : gl::Mix::Multiply;
    const DrawingContext context = view.sight.contextOf(device_, current);
    if (multiplies)
        context.clearToFactorOne();
    else
        context.clear(content.backdrop);
    content.draw(current);

    const FilterRun support{view.sight, plan};
    if (multiplies)
        current = runPass(view, support, passOf(Effects::kUnmultiply), current, current.step);
    if (limit != into.region) {
        finishWith(view, support, passOf(Effects::kCopy), current, {into, into.region, gl::Mix::Normal});
        DrawingContext(device_, into.targetOf(limit), {}, 0).clear(frame_->level.background);
    }
    runFilters(view, plan, std::move(current),
               {into, shown, multiplies ? into.multiply : gl::mixOf(content.blend)});
}

void Compositor::runFilters(const View& view, const StackPlan& plan, Surface current,
                            const PassPainter::Output& output)
{
    const FilterRun support{view.sight, plan};
    for (const PlannedFilter& filter : plan.filters) {
        if (!current.buffer || frame_->stopped())
            break;
        const FilterRun run{view.sight, plan, &filter, picturesOf(view, filter, current.region, plan.step),
                            current};
        // A frame that stops within a mask shows the mask.
        for (const FilterPictureInput& picture : run.pictures)
            current = frame_->stopped() && picture.drawn.buffer ? picture.drawn : current;
        const Slice passes = effects_->shaders[effects_->filters[filter.index].shader].passes;
        for (std::uint32_t pass = passes.first, last = passes.first + passes.count - 1; pass <= last;
             ++pass) {
            const double step = plan.stepOf(filter, effects_->passes[pass]);
            while (current.buffer && current.step < step && !frame_->stopped())
                current = runPass(view, support, passOf(Effects::kCopy), current, current.step * 2);
            if (frame_->stopped())
                break;
            if (pass == last && &filter == &plan.filters.back() && step == output.surface.step)
                return finishWith(view, run, pass, current, output);
            current = runPass(view, run, pass, current, step);
        }
    }
    finishWith(view, support, passOf(Effects::kCopy), current, output);
}

Surface Compositor::runPass(const View& view, const FilterRun& run, std::uint32_t pass, const Surface& source,
                            double step)
{
    Surface result = source.buffer ? borrow(source.region, step) : source;
    if (result.buffer)
        finishWith(view, run, pass, source, {result, result.region});
    return result;
}

void Compositor::finishWith(const View& view, const FilterRun& run, std::uint32_t pass, const Surface& source,
                            const PassPainter::Output& output)
{
    if (source.buffer)
        passes_.draw(frameOf(view, frame_->context), run, pass, source, output);
}

std::vector<FilterPictureInput> Compositor::picturesOf(const View& view, const PlannedFilter& filter,
                                                       const Box& region, double step)
{
    std::vector<FilterPictureInput> pictures;
    for (const FilterInput& input : sliceOf(effects_->inputs, effects_->filters[filter.index].inputs)) {
        FilterPictureInput& picture = pictures.emplace_back(FilterPictureInput{input.frame});
        const int texture =
            input.frame == 0 ? -1 : drawnTextureOn(*effects_, pageOfFrame(frame_->level.table, input.frame));
        if (texture >= 0)
            prepareTexture(texture, view.sight.time());
        const std::array key{input.layer, input.scope, view.id == kUnthinnedView ? 0 : view.id};
        if (input.layer < 0 || std::ranges::count(underway_, key) > 0 || depth_ >= kMaxEffectDepth ||
            frame_->stopped())
            continue;
        picture.drawn = borrow(region, step);
        if (!picture.drawn.buffer)
            continue;

        DrawOptions options = view.options;
        options.filter = {};
        // The camera's filters read after its layers are drawn, over a region of their own.
        const bool ofCamera = effects_->filters[filter.index].scope == 0;
        const View source{view.options.filter.shows ? kUnthinnedView : view.id, view.sight, options,
                          ofCamera ? region : view.region};
        picture.drawn.multiply = gl::Mix::Normal;
        view.sight.contextOf(device_, picture.drawn).clear({0, 0, 0, 0});
        const Nested node(*this, RenderNode::Kind::Picture, input.layer, input.scope, picture.drawn);
        underway_.push_back(key);
        drawSource(source, input.layer, input.scope, picture.drawn);
        underway_.pop_back();
    }
    return pictures;
}

} // namespace diorama
