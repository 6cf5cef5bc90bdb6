#pragma once

#include "core/level/level.h"

#include <functional>
#include <optional>

namespace diorama {

/// Finds an OpenGL function by name, as `glfwGetProcAddress` does.
using GlLoader = std::function<void*(const char* name)>;

/// A rectangle of a framebuffer, in OpenGL's pixels: from the bottom left. The camera's view is stretched
/// over it.
struct Target {
    unsigned framebuffer = 0;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Leaves sprites out, as for the editor's solo.
struct SpriteFilter {
    std::function<bool(int layer, Slot slot)> shows;
    Revision revision = 0; ///< Change it when the answers change.
};

/// Draws as a weaker GPU would. What this one lacks stays lacking.
struct DeviceLimits {
    static constexpr int kLeastUnits = 8, kMostUnits = 32;
    static constexpr int kLeastSize = 64, kMostSize = 1 << 16;

    int textureUnits = kMostUnits; ///< The pages that one draw call may bind.
    int textureSize = kMostSize;   ///< A page with a longer side is halved until it fits.
    bool operator==(const DeviceLimits&) const = default;
};

/// Ways to look into a frame. A draw that asks for none pays for none.
struct Probe {
    /// Fills `FrameStats::calls` and `pageBytes`, and waits for the GPU.
    bool measure = false;
    /// Stops after this one of the frame's nodes, and shows the framebuffers that are open as they then are.
    std::size_t lastNode = std::numeric_limits<std::size_t>::max();
    /// In place of the picture, colours each pixel by how many sprites cover it: see heat_scale.h.
    bool overdraw = false;
    bool operator==(const Probe&) const = default;
};

struct DrawOptions {
    bool clear = true; ///< To the level's background.
    int firstLayer = 0;
    int layerCount = std::numeric_limits<int>::max();
    bool cull = true;
    /// Above zero, a layer with more small sprites than this in view draws a sample of them.
    std::size_t budget = 0;
    /// Uses one general vertex shader where few sprites show, so that a new ease or channel needs no
    /// compiling.
    bool editing = false;
    SpriteFilter filter;
    /// False leaves out filters and layers' shaders.
    bool effects = true;
    /// What the player sees, if the camera shows a tile of that or more than that. The camera's filters cover
    /// it, and apply only when every layer is drawn. Tiles must meet on whole pixels, and leave room under
    /// the GPU's greatest texture size for the filters' padding.
    std::optional<Camera> wholeView;
    DeviceLimits limits;
    Probe probe;
};

/// Why a draw call took no more sprites. `None` is the end of a GPU layer, or of a piece of one.
enum class BatchEnd : std::uint8_t { None, Blend, Alpha, GpuLayer, UnitsFull, FrameEnd, Filter, CallFull };

/// A step of the last draw. The list is a tree in pre-order.
struct RenderNode {
    enum class Kind : std::uint8_t {
        Camera,
        GpuLayer,
        Batch,
        DrawCall,
        Scope,   ///< Holds what is drawn into a framebuffer, and then the passes over it.
        Pass,    ///< One draw call of a filter.
        Picture, ///< Holds what is drawn for a filter to read, such as a mask.
        Texture  ///< Holds what is drawn into a texture.
    };
    Kind kind{};
    int depth = 0;
    int layer = -1; ///< The first, for a batch.
    std::size_t sprites = 0;
    int textures = 0;
    BatchEnd end = BatchEnd::None;
    /// Indices into the level's `Effects`: a scope, the filter of a pass that has one, or a drawn texture.
    int effect = -1;
    int width = 0; ///< The pixels that the last four kinds cover.
    int height = 0;
};

/// What a node that is a `DrawCall` or a `Pass` drew, and what that took.
struct MeasuredCall {
    struct Sprites {
        int layer = 0;
        std::vector<Slot> ordered;
    };

    std::size_t node = 0;
    std::vector<int> pages; ///< By unit.
    std::vector<Sprites> sprites;
    double milliseconds = 0;
    std::uint64_t pixels = 0; ///< Shaded, clear ones too.
};

/// Of the last draw.
struct FrameStats {
    std::size_t sprites = 0;
    std::size_t spritesDrawn = 0;
    std::size_t drawCalls = 0;
    std::size_t glCalls = 0;
    std::size_t gpuBytes = 0; ///< Sprite data and indices, not pictures.
    std::size_t uploadedBytes = 0;
    std::size_t framebufferBytes = 0; ///< Of filters and drawn textures.
    bool sampled = false;             ///< The budget left sprites out.
    DeviceLimits limits;              ///< The lesser of the options' and the GPU's.
    std::vector<RenderNode> nodes;
    std::vector<MeasuredCall> calls;
    std::vector<std::size_t> pageBytes; ///< What the GPU holds of each page.
};

/// Draws levels with OpenGL 3.3 core. It keeps GPU copies of the last level drawn and uploads only what
/// changed.
///
/// Its context must be current in every call, the destructor included, unless `abandon` was called.
class Renderer {
public:
    /// Texture units from zero up to this may be changed by a draw.
    static constexpr int kTextureUnits = 35;

    explicit Renderer(const GlLoader& loader);
    ~Renderer();

    /// False if the picture is not whole; `failure` then says why.
    bool draw(const Level& level, const Camera& camera, double time, const Target& target,
              const DrawOptions& options = {});
    const std::string& failure() const;
    const FrameStats& stats() const;

    /// Call when other code may have changed GL state since the last draw.
    void forgetState();
    /// Call when the context is lost: drops every GL object without touching GL. With a new context current,
    /// the next draw builds them again.
    void abandon();

private:
    class State;
    GlLoader loader_;
    std::unique_ptr<State> state_;
};

} // namespace diorama
