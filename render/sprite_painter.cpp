#include "render/sprite_painter.h"

#include "core/level/layout.h"
#include "render/heat_map.h"

namespace diorama {
namespace {

constexpr int kQuadsAPart = 4096;
constexpr int kPartsADraw = 4;
constexpr std::size_t kQuadsADraw = std::size_t{kQuadsAPart} * kPartsADraw;
/// Above this many sprites a frame takes long enough for a shader of their own to pay, even while editing.
constexpr std::size_t kMostForGeneralShader = 200'000;

constexpr std::uint32_t kColoring =
    layout::kTinted | layout::kFaded | layout::kGroups | 1 << static_cast<int>(Channel::Alpha);

/// Few distinct counts mean few shaders.
int samplersFor(int pages)
{
    return pages <= 4 ? std::max(pages, 1) : static_cast<int>(std::bit_ceil(static_cast<unsigned>(pages)));
}

Features generalised(Features features)
{
    using namespace layout;
    features |= {kAnyChannel | kFaded | kManyTracks | kExtendedTracks | kClips | kRotated | kBent | kGroups |
                     kTurnedFrames | kTinted,
                 (1U << kEaseFamilyCount) - 1};
    if ((features.flags & (kCorners | kAnyTintMode)) != 0)
        features.flags |= kCorners | kAnyTintMode;
    return features;
}

/// The positions from `first` on, counted through all the lists.
std::vector<MeasuredCall::Sprites> spritesAt(std::span<const ListedSprites> lists, std::size_t first,
                                             std::size_t count)
{
    std::vector<MeasuredCall::Sprites> found;
    for (const ListedSprites& list : lists) {
        const std::size_t skipped = std::min(first, list.ordered.size());
        const std::span<const Slot> slots =
            list.ordered.subspan(skipped, std::min(count, list.ordered.size() - skipped));
        first -= skipped;
        count -= slots.size();
        if (!slots.empty())
            found.push_back({list.layer, {slots.begin(), slots.end()}});
    }
    return found;
}

} // namespace

gl::FloatTexture recordTexture(gl::Device& device)
{
    return {device, gl::kRecordUnit, 4, recordTexels(2048)};
}

SpritePainter::SpritePainter(gl::Device& device)
    : device_(device), table_(device, gl::kTableUnit, 4, Table::kWidth)
{
    std::vector<std::uint16_t> indices;
    for (int quad = 0; quad < kQuadsAPart; ++quad) {
        for (const int corner : {0, 1, 3, 0, 3, 2})
            indices.push_back(static_cast<std::uint16_t>(quad * 4 + corner));
    }
    device.GenVertexArrays(1, &vertexArray_);
    device.setVertexArray(vertexArray_);
    device.GenBuffers(1, &indices_);
    device.BindBuffer(gl::kElementArrayBuffer, indices_);
    device.BufferData(gl::kElementArrayBuffer, std::ssize(indices) * 2, indices.data(), gl::kStaticDraw);
}

SpritePainter::~SpritePainter()
{
    device_.DeleteVertexArrays(1, &vertexArray_);
    device_.DeleteBuffers(1, &indices_);
}

void SpritePainter::follow(const Frame& frame)
{
    const Table& table = frame.level.table;
    if (table_.reserve(table.size()) || table.identity() != tableIdentity_) {
        frame.stats.uploadedBytes += table_.write(0, table.size(), table.texels().data());
    } else if (table.revision() != tableRevision_) {
        const std::span<const Revision> stamps = table.stamps();
        for (std::size_t from = 0, to = 0; from < stamps.size(); from = to + 1) {
            for (to = from; to < stamps.size() && stamps[to] > tableRevision_;)
                ++to;
            const std::size_t first = from * Table::kStampSpan;
            frame.stats.uploadedBytes += table_.write(
                first, std::min(to * Table::kStampSpan, table.size()) - first, table.texels().data() + first);
        }
    }
    tableIdentity_ = table.identity();
    tableRevision_ = table.revision();

    pages_.resize(frame.level.pages.size());
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const std::shared_ptr<const Page>& page = frame.level.pages[index];
        if (!pages_[index] || pages_[index]->page() != page)
            pages_[index] = page ? std::make_unique<PageTexture>(device_, page) : nullptr;
        if (page)
            pages_[index]->limitSide(frame.stats.limits.textureSize);
    }
}

void SpritePainter::draw(const Frame& frame, std::span<const ListedSprites> lists, Features features,
                         bool ordered, std::span<const PageRun> runs, BatchEnd end)
{
    if (runs.empty() || !table_.holds(frame.level.table.size()))
        return;
    const LevelLayer& layer = frame.level.layers[lists.front().layer];
    const bool counting = frame.options.probe.overdraw;
    const bool general =
        frame.options.editing && runs.back().first + runs.back().count <= kMostForGeneralShader;
    if (general)
        features = generalised(features);
    if (layer.alpha == 1 && (features.flags & kColoring) == 0)
        features.flags |= layout::kUncolored;
    if (frame.level.pixelArt)
        features.flags |= layout::kPixelArt;
    frame.context.beginDraw(counting ? Blend::Add : layer.blend);
    device_.setVertexArray(vertexArray_);
    table_.bind();

    for (const PageRun& run : runs) {
        SpriteProgram::PageUniforms pageOfUnit;
        pageOfUnit.fill(-1);
        SpriteProgram::Variant variant{features, samplersFor(run.pageCount), ordered};
        variant.step = counting ? HeatMap::kCountingStep : frame.step.code;
        for (int unit = 0; unit < run.pageCount; ++unit) {
            if (PageTexture* page = pages_[run.pages[unit]].get()) {
                const PageTexture::Sampling sampling =
                    page->bind(unit, frame.level.pixelArt, frame.context.zoom() < kMipmapZoom);
                variant.straightUnits |= (sampling.straight ? 1U : 0U) << unit;
                variant.filteredUnits |= (sampling.filtered ? 1U : 0U) << unit;
                variant.atlasUnits |= (sampling.atlas ? 1U : 0U) << unit;
            }
            pageOfUnit[unit] = static_cast<float>(run.pages[unit]);
        }
        if (general && variant.step.empty())
            prepareTintModes(frame, variant);
        if (!programs_.try_emplace(variant, device_, variant)
                 .first->second.use(frame.context.uniforms(layer.alpha, run.first), pageOfUnit,
                                    frame.step.uniforms))
            return;
        drawRun(frame, lists, run, &run == &runs.back() ? end : BatchEnd::UnitsFull);
    }
}

void SpritePainter::drawRun(const Frame& frame, std::span<const ListedSprites> lists, const PageRun& run,
                            BatchEnd end)
{
    for (std::size_t done = 0; done < run.count && !frame.stopped(); done += kQuadsADraw) {
        // A software renderer then fills these triangles while they are still in the cache: a fifth faster.
        if (done > 0)
            device_.Flush();
        const std::size_t count = std::min(run.count - done, kQuadsADraw);
        if (MeasuredCall* call =
                meter_.around(frame.options.probe, frame.stats, [&] { drawQuads(done, count); })) {
            call->pages.assign(run.pages.begin(), run.pages.begin() + run.pageCount);
            call->sprites = spritesAt(lists, run.first + done, count);
        }
        ++frame.stats.drawCalls;
        frame.stats.spritesDrawn += count;
        frame.stats.nodes.push_back({RenderNode::Kind::DrawCall, frame.depth + 2, -1, count, run.pageCount,
                                     done + count == run.count ? end : BatchEnd::CallFull});
    }
}

/// Compiles, with the first frame, the shader that a first tint mode or corner colour will need. Drivers
/// finish compiling only on a draw, so it draws one sprite with no alpha.
void SpritePainter::prepareTintModes(const Frame& frame, SpriteProgram::Variant variant)
{
    variant.features.flags |= layout::kCorners | layout::kAnyTintMode;
    const auto [entry, added] = programs_.try_emplace(variant, device_, variant);
    if (added && entry->second.use(frame.context.uniforms(0, 0), {}))
        drawQuads(0, 1);
}

/// One draw call. The small index buffer serves any sprites, each part with its own base vertex.
void SpritePainter::drawQuads(std::size_t first, std::size_t count)
{
    constexpr std::array<const void*, kPartsADraw> kOffsets{};
    std::array<int, kPartsADraw> indexCounts{};
    std::array<int, kPartsADraw> baseVertices{};
    int parts = 0;
    for (std::size_t done = 0; done < count; ++parts, done += kQuadsAPart) {
        indexCounts[parts] = static_cast<int>(std::min<std::size_t>(count - done, kQuadsAPart)) * 6;
        baseVertices[parts] = static_cast<int>(first + done) * 4;
    }
    device_.MultiDrawElementsBaseVertex(gl::kTriangles, indexCounts.data(), gl::kUnsignedShort,
                                        kOffsets.data(), parts, baseVertices.data());
}

void SpritePainter::keepSteps(const std::function<bool(std::string_view)>& keep)
{
    std::erase_if(programs_,
                  [&](const auto& entry) { return !entry.first.step.empty() && !keep(entry.first.step); });
}

void SpritePainter::forgetDrawnTextures()
{
    for (const std::unique_ptr<PageTexture>& page : pages_) {
        if (page)
            page->showInstead({});
    }
}

std::vector<std::size_t> SpritePainter::pageBytes() const
{
    std::vector<std::size_t> bytes;
    bytes.reserve(pages_.size());
    for (const std::unique_ptr<PageTexture>& page : pages_)
        bytes.push_back(page ? page->bytes() : 0);
    return bytes;
}

std::size_t SpritePainter::bytes() const
{
    return table_.bytes() + std::size_t{kQuadsAPart} * 6 * sizeof(std::uint16_t);
}

} // namespace diorama
