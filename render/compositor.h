#pragma once

#include "render/pass_painter.h"
#include "render/scoped_layer.h"

namespace diorama {

/// Draws a level that has `Effects`: walks its scopes, and draws what their filters and its textures need.
/// resources/runtime/compositor.lua does the same.
class Compositor {
public:
    /// How the layers that no effect touches are drawn.
    struct PlainLayers {
        std::function<void(const Frame&, int layer)> draw;
        /// Draws what has been put off.
        std::function<void(const Frame&, BatchEnd)> flush;
    };

    Compositor(gl::Device& device, SpritePainter& sprites, PlainLayers plain)
        : device_(device), sprites_(sprites), plain_(std::move(plain)), passes_(device, sprites),
          pool_(device)
    {
    }
    ~Compositor();

    /// Draws the layers that the frame's options choose, and adds what it holds to the frame's statistics.
    void draw(const Frame& frame, const Sight& sight);
    /// Whether it draws the layer itself, rather than as a plain one.
    static bool touches(const Level& level, int layer);

private:
    /// One way of looking at the level. Each has its own lists of what is in sight.
    struct View {
        int id = 0;
        const Sight& sight;
        const DrawOptions& options;
        Box region; ///< Holds every surface that the layers go on.
    };

    /// What a scope's filters are applied to.
    struct Content {
        /// In view pixels, around whatever it has within a region.
        std::function<Box(const Box& region)> bounds;
        std::function<void(const Surface&)> draw;
        Blend blend = Blend::Normal;
        Color backdrop{0, 0, 0, 0};
    };

    struct TextureState {
        std::shared_ptr<const Framebuffer> buffer;
        std::optional<Redraw> shows;
    };

    class Nested;

    // compositor.cpp
    void follow();
    void drawCamera(const View& view);
    void drawLayers(const View& view, const Surface& surface, int first, int last);
    ScopedLayer& layerIn(const View& view, int index);
    void drawPiece(const View& view, ScopedLayer& layer, std::size_t piece, const Surface& surface);
    void drawInside(const View& view, ScopedLayer& layer, std::size_t piece, const Surface& surface);
    void drawSprites(const View& view, ScopedLayer& layer, std::size_t first, std::size_t end,
                     const Surface& surface);
    void drawSource(const View& view, int layer, int scope, const Surface& surface);
    void prepareTexture(int index, double time);
    void showUnfinished(const Target& target);
    bool applies(const View& view, int scope) const
    {
        return view.options.effects && effects_->isActive(scope);
    }
    Frame frameOf(const View& view, const DrawingContext& context) const;

    // compositor_filters.cpp
    void drawFiltered(const View& view, int scope, const Content& content, const Surface& into,
                      const Box& limit);
    void runFilters(const View& view, const StackPlan& plan, Surface current,
                    const PassPainter::Output& output);
    Surface runPass(const View& view, const FilterRun& run, std::uint32_t pass, const Surface& source,
                    double step);
    void finishWith(const View& view, const FilterRun& run, std::uint32_t pass, const Surface& source,
                    const PassPainter::Output& output);
    std::vector<FilterPictureInput> picturesOf(const View& view, const PlannedFilter& filter,
                                               const Box& region, double step);
    /// Has no buffer if the GPU had no room.
    Surface borrow(const Box& region, double step);
    std::uint32_t passOf(std::uint32_t supportShader) const
    {
        return effects_->shaders[supportShader].passes.first;
    }

    gl::Device& device_;
    SpritePainter& sprites_;
    PlainLayers plain_;
    PassPainter passes_;
    FramebufferPool pool_;
    std::map<std::pair<int, std::uint64_t>, ScopedLayer> layers_; ///< By view and store.
    std::vector<TextureState> textures_;
    std::optional<EffectReaches> reaches_;
    std::array<std::uint64_t, 2> followed_{}; ///< The effects' identity and revision.
    std::uint64_t drawCount_ = 0;

    // During a draw.
    const Frame* frame_ = nullptr;
    const Effects* effects_ = nullptr;
    Point cameraPosition_{0};
    std::vector<std::array<int, 3>> underway_; ///< The pictures and textures that are being drawn.
    int depth_ = 0;
    const Framebuffer* unfinished_ = nullptr; ///< The texture in which the probe stopped the frame.
};

/// Records a node, with whatever is drawn while this lives inside it.
class Compositor::Nested {
public:
    Nested(Compositor& compositor, RenderNode::Kind kind, int layer, int effect, const Surface& surface);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested();

private:
    Compositor& compositor_;
    std::size_t node_;
    std::size_t spritesBefore_;
};

} // namespace diorama
