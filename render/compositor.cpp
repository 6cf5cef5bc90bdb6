#include "render/compositor.h"

#include <glm/common.hpp>

#include <utility>

namespace diorama {
namespace {

constexpr int kMainView = 0;
constexpr int kFirstTextureView = 2;
/// What has not been needed for this many draws, and one more for each layer, is freed.
constexpr int kIdleDraws = 60;
/// Room in a layer's list for the pixels that resampling reads.
constexpr double kListSlack = 8;

} // namespace

Compositor::Nested::Nested(Compositor& compositor, RenderNode::Kind kind, int layer, int effect,
                           const Surface& surface)
    : compositor_(compositor), node_(compositor.frame_->stats.nodes.size()),
      spritesBefore_(compositor.frame_->stats.spritesDrawn)
{
    compositor.frame_->stats.nodes.push_back({.kind = kind,
                                              .depth = ++compositor.depth_,
                                              .layer = layer,
                                              .effect = effect,
                                              .width = surface.target.width,
                                              .height = surface.target.height});
}

Compositor::Nested::~Nested()
{
    FrameStats& stats = compositor_.frame_->stats;
    stats.nodes[node_].sprites = stats.spritesDrawn - spritesBefore_;
    --compositor_.depth_;
}

Compositor::~Compositor()
{
    sprites_.keepSteps([](std::string_view) { return false; });
    sprites_.forgetDrawnTextures();
}

bool Compositor::touches(const Level& level, int layer)
{
    const auto* effects = level.parts.find<Effects>();
    if (!effects)
        return false;
    const LayerScopes& scopes = effects->layers[layer];
    return scopes.scope >= 0 || scopes.step >= 0 || effects->hasObjectScopes(layer) ||
           mayUseDrawnTextures(*effects, level.layers[layer].sprites);
}

void Compositor::draw(const Frame& frame, const Sight& sight)
{
    frame_ = &frame;
    effects_ = frame.level.parts.find<Effects>();
    cameraPosition_ = sight.wholeView().position;
    ++drawCount_;
    const bool replaced = followed_[0] != effects_->identity.value();
    follow();

    const DrawOptions& options = frame.options;
    const View view{kMainView, sight, options, sight.surface().region};
    const auto layerCount = std::ssize(frame.level.layers);
    if (options.firstLayer == 0 && options.layerCount == DrawOptions{}.layerCount && applies(view, 0)) {
        drawCamera(view);
    } else {
        const auto end =
            std::min<std::ptrdiff_t>(std::ptrdiff_t{options.firstLayer} + options.layerCount, layerCount);
        drawLayers(view, sight.surface(), std::max(options.firstLayer, 0), static_cast<int>(end) - 1);
    }

    if (unfinished_)
        showUnfinished(sight.surface().target);
    // A draw leaves blending on, even one that failed half way.
    device_.setMix(gl::Mix::Normal);

    const int patience = replaced ? 1 : kIdleDraws + static_cast<int>(layerCount);
    pool_.age(patience);
    std::erase_if(layers_, [&](const auto& entry) { return entry.second.lastDraw + patience <= drawCount_; });
    frame.stats.framebufferBytes = pool_.bytes();
    for (const TextureState& texture : textures_)
        frame.stats.framebufferBytes += texture.buffer ? texture.buffer->bytes() : 0;
    for (const auto& [key, layer] : layers_)
        frame.stats.gpuBytes += layer.resident.bytes();
}

void Compositor::showUnfinished(const Target& target)
{
    const Framebuffer& buffer = *std::exchange(unfinished_, nullptr);
    const Point room(target.width, target.height);
    const Point scales = room / Point(buffer.size());
    const Point size = Point(buffer.size()) * std::min({scales.x, scales.y, 1.0});
    const glm::ivec2 from = Point(target.x, target.y) + (room - size) / 2.0;
    const glm::ivec2 to = from + glm::ivec2(size);
    DrawingContext(device_, target, {}, 0).clear(frame_->level.background);
    device_.BindFramebuffer(gl::kReadFramebuffer, buffer.name());
    device_.BlitFramebuffer(0, 0, buffer.size().x, buffer.size().y, from.x, from.y, to.x, to.y,
                            gl::kColorBufferBit, gl::kLinear);
    device_.BindFramebuffer(gl::kReadFramebuffer, target.framebuffer);
}

void Compositor::follow()
{
    const std::array now{effects_->identity.value(), effects_->revision};
    const std::array before = std::exchange(followed_, now);
    if (before != now)
        reaches_.emplace(*effects_);
    if (before[0] == now[0])
        return;
    passes_.follow(*effects_);
    sprites_.forgetDrawnTextures();
    textures_.assign(effects_->textures.size(), {});
}

Frame Compositor::frameOf(const View& view, const DrawingContext& context) const
{
    return {frame_->level, context, view.options, frame_->stats, depth_};
}

void Compositor::drawCamera(const View& view)
{
    const Level& level = frame_->level;
    const Surface& surface = view.sight.surface();
    const Box whole = view.sight.fromScreen().around({Point(0), view.sight.wholeView().size});
    const Box limit = intersection({glm::round(whole.min), glm::round(whole.max)}, surface.region);
    const auto drawAll = [&](const Surface& on) {
        drawLayers({view.id, view.sight, view.options, on.region}, on, 0,
                   static_cast<int>(level.layers.size()) - 1);
    };
    if (limit.empty())
        return drawAll(surface);
    const Color backdrop = level.background.a == 255 ? level.background : Color{0, 0, 0, 0};
    drawFiltered(view, 0, {[](const Box& region) { return region; }, drawAll, Blend::Normal, backdrop},
                 surface, limit);
}

void Compositor::drawLayers(const View& view, const Surface& surface, int first, int last)
{
    const DrawingContext context = view.sight.contextOf(device_, surface);
    const Frame frame = frameOf(view, context);
    for (int index = first; index <= last; ++index) {
        const LevelLayer& layer = frame.level.layers[index];
        if (!layer.visible || layer.alpha <= 0)
            continue;
        if (view.id == kMainView && !touches(frame.level, index)) {
            plain_.draw(frame, index);
        } else if (ScopedLayer& scoped = layerIn(view, index); !scoped.list.ordered().empty()) {
            plain_.flush(frame, BatchEnd::Filter);
            drawPiece(view, scoped, 0, surface);
        }
    }
    plain_.flush(frame, BatchEnd::FrameEnd);
}

ScopedLayer& Compositor::layerIn(const View& view, int index)
{
    ScopedLayer& layer =
        layers_.try_emplace({view.id, frame_->level.layers[index].sprites.identity()}, device_).first->second;
    if (std::exchange(layer.lastDraw, drawCount_) == drawCount_)
        return layer;
    Window window = view.sight.windowOf(view.region.grown(kListSlack));
    window.box = window.box.grown(reaches_->layers[index]);
    const DrawingContext context = view.sight.contextOf(device_, view.sight.surface());
    const int units = frame_->stats.limits.textureUnits;
    const int besideStep = std::min(gl::kFirstPictureUnit, units - int{kMaxFilterInputs});
    layer.update(frameOf(view, context), index, window,
                 effects_->layers[index].step >= 0 ? besideStep : units);
    return layer;
}

void Compositor::drawPiece(const View& view, ScopedLayer& layer, std::size_t piece, const Surface& surface)
{
    const int scope = layer.pieces[piece].scope;
    if (!applies(view, scope))
        return drawInside(view, layer, piece, surface);
    const auto bounds = [&](const Box& region) {
        Window window = view.sight.windowOf(region);
        window.box = window.box.grown(reaches_->inside[scope]);
        const Box box = layer.boundsOf(frame_->level, layer.pieces[piece], window);
        return box.empty() ? box : view.sight.fromStage().around(box.grown(reaches_->inside[scope]));
    };
    const auto draw = [&](const Surface& on) { drawInside(view, layer, piece, on); };
    drawFiltered(view, scope, {bounds, draw, frame_->level.layers[layer.index].blend}, surface,
                 surface.region);
}

void Compositor::drawInside(const View& view, ScopedLayer& layer, std::size_t piece, const Surface& surface)
{
    std::size_t done = layer.pieces[piece].first;
    for (std::size_t inner = piece + 1; inner < layer.pieces[piece].after;) {
        const ScopePiece& next = layer.pieces[inner];
        const bool withheld = effects_->scopes[next.scope].withheld != 0;
        if (!withheld && !applies(view, next.scope)) {
            ++inner;
            continue;
        }
        drawSprites(view, layer, std::exchange(done, next.end), next.first, surface);
        if (!withheld)
            drawPiece(view, layer, inner, surface);
        inner = next.after;
    }
    drawSprites(view, layer, done, layer.pieces[piece].end, surface);
}

void Compositor::drawSprites(const View& view, ScopedLayer& layer, std::size_t first, std::size_t end,
                             const Surface& surface)
{
    if (first == end || frame_->stopped())
        return;
    const Level& level = frame_->level;
    const DrawingContext context = view.sight.contextOf(device_, surface);
    for (auto use = std::ranges::lower_bound(layer.textureUses, first, {}, &TextureUse::position);
         use != layer.textureUses.end() && use->position < end; ++use) {
        if (level.layers[layer.index].sprites.isNear(level.table, layer.list.ordered()[use->position],
                                                     context.window()))
            prepareTexture(use->texture, view.sight.time());
    }

    Frame frame = frameOf(view, context);
    const int scope = effects_->layers[layer.index].step;
    if (!applies(view, scope))
        return layer.resident.draw(frame, sprites_, layer.index, first, end);
    const StackPlan plan(level, *effects_, view.sight, scope, surface.step);
    const PlannedFilter& filter = plan.filters.front();
    const FilterRun run{view.sight, plan, &filter, picturesOf(view, filter, surface.region, surface.step)};
    const FilterPass& pass =
        effects_->passes[effects_->shaders[effects_->filters[filter.index].shader].passes.first];
    frame.step = {effects_->textOf(pass.code), passes_.prepare(frame, run, {}, surface)};
    layer.resident.draw(frame, sprites_, layer.index, first, end);
}

/// Whether or not it shows by itself.
void Compositor::drawSource(const View& view, int layer, int scope, const Surface& surface)
{
    ScopedLayer& scoped = layerIn(view, layer);
    for (std::size_t piece = 0; piece < scoped.pieces.size(); ++piece) {
        if (scope < 0 ? piece == 0 : scoped.pieces[piece].scope == scope)
            drawPiece(view, scoped, piece, surface);
    }
}

void Compositor::prepareTexture(int index, double time)
{
    const DrawnTexture& texture = effects_->textures[index];
    TextureState& state = textures_[index];
    PageTexture* page = sprites_.page(texture.page);
    const auto asked = effects_->redraws.find(index);
    const Redraw wanted = texture.live != 0                  ? Redraw{drawCount_, time}
                          : asked != effects_->redraws.end() ? asked->second
                                                             : Redraw{};
    const std::array key{-1, index, 0};
    if (!page || state.shows == wanted || std::ranges::count(underway_, key) > 0 ||
        depth_ >= kMaxEffectDepth || frame_->stopped())
        return;
    if (!state.buffer) {
        const bool sharp = frame_->level.pixelArt || page->page()->filter == TextureFilter::Nearest;
        state.buffer = std::make_shared<const Framebuffer>(device_, glm::ivec2(texture.width, texture.height),
                                                           sharp ? gl::kNearest : gl::kLinear);
    }
    if (!state.buffer->usable())
        return;

    page->showInstead({});
    underway_.push_back(key);
    const Camera camera = cameraOf(texture, cameraPosition_);
    const Sight sight(camera, camera, {state.buffer->name(), 0, 0, texture.width, texture.height},
                      wanted.time);
    const DrawOptions& outer = frame_->options;
    const DrawOptions options{.budget = texture.live != 0 ? outer.budget : 0,
                              .editing = outer.editing,
                              .effects = outer.effects || outer.probe.overdraw,
                              .probe = {outer.probe.measure, outer.probe.lastNode}};
    const View view{kFirstTextureView + index, sight, options, sight.surface().region};
    Surface surface = sight.surface();
    sight.contextOf(device_, surface).clear({0, 0, 0, 0});
    const Nested node(*this, RenderNode::Kind::Texture, texture.firstLayer, index, surface);
    if (texture.firstLayer == texture.lastLayer) {
        surface.multiply = gl::Mix::Normal;
        drawSource(view, texture.firstLayer, texture.scope, surface);
    } else {
        drawLayers(view, surface, texture.firstLayer, texture.lastLayer);
    }
    underway_.pop_back();
    page->showInstead(state.buffer);
    state.shows = frame_->stopped() ? std::nullopt : std::optional(wanted);
    if (frame_->stopped() && !unfinished_)
        unfinished_ = state.buffer.get();
}

} // namespace diorama
