#pragma once

#include "render/drawing_context.h"
#include "render/meter.h"
#include "render/page_runs.h"
#include "render/page_texture.h"

#include <map>

namespace diorama {

/// What the steps of one frame share.
struct Frame {
    const Level& level;
    const DrawingContext& context;
    const DrawOptions& options;
    FrameStats& stats;
    int depth = 0; ///< Of the node that this is drawn under.

    /// The shader of the layer that is being drawn, if it has one.
    struct Step {
        std::string_view code;
        std::span<const Texel> uniforms;
    } step;

    /// The probe's last node has been drawn.
    bool stopped() const { return stats.nodes.size() > options.probe.lastNode; }
};

/// Issues the draw calls for sprite records, and owns what all layers draw with: the level's table and pages,
/// the shaders, and one index buffer.
class SpritePainter {
public:
    explicit SpritePainter(gl::Device& device);
    SpritePainter(const SpritePainter&) = delete;
    SpritePainter& operator=(const SpritePainter&) = delete;
    ~SpritePainter();

    /// Uploads what has changed in the level's table, and lets go of pages that it no longer has.
    void follow(const Frame& frame);
    /// The records, and their order if `ordered`, must be bound. The first list's layer gives the blend and
    /// the alpha. `end` is why the last run ends.
    void draw(const Frame& frame, std::span<const ListedSprites> lists, Features features, bool ordered,
              std::span<const PageRun> runs, BatchEnd end);
    std::size_t bytes() const;
    std::vector<std::size_t> pageBytes() const;
    Meter& meter() { return meter_; }

    /// Null if the level has none there.
    PageTexture* page(int index) const { return pages_[index].get(); }
    void bindVertexArray() const { device_.setVertexArray(vertexArray_); }
    /// Drops the programs of the layer shaders whose code `keep` refuses.
    void keepSteps(const std::function<bool(std::string_view)>& keep);
    void forgetDrawnTextures();

private:
    void prepareTintModes(const Frame& frame, SpriteProgram::Variant variant);
    void drawRun(const Frame& frame, std::span<const ListedSprites> lists, const PageRun& run, BatchEnd end);
    void drawQuads(std::size_t first, std::size_t count);

    gl::Device& device_;
    Meter meter_{device_};
    gl::FloatTexture table_;
    std::uint64_t tableIdentity_ = 0;
    Revision tableRevision_ = 0;
    std::vector<std::unique_ptr<PageTexture>> pages_;
    std::map<SpriteProgram::Variant, SpriteProgram> programs_;
    gl::Name vertexArray_ = 0;
    gl::Name indices_ = 0;
};

/// The texture that a layer's or a batch's records go into, and its measure.
gl::FloatTexture recordTexture(gl::Device& device);
constexpr std::size_t recordTexels(std::size_t evenCount)
{
    return evenCount * sizeof(Record) / sizeof(Texel);
}

} // namespace diorama
