#include "render/gpu_layer.h"

namespace diorama {
namespace {

constexpr std::size_t kOrderRow = 4096;
/// Changed blocks this close together go up in one call.
constexpr Slot kSmallGap = 4 * SpriteStore::kBlockSize;

} // namespace

GpuLayer::GpuLayer(gl::Device& device)
    : records_(recordTexture(device)), order_(device, gl::kOrderUnit, 1, kOrderRow)
{
}

void GpuLayer::draw(const Frame& frame, SpritePainter& painter, int layer, const VisibleList& list,
                    std::size_t firstChanged)
{
    const LevelLayer& source = frame.level.layers[layer];
    const SpriteStore& store = source.sprites;
    frame.stats.uploadedBytes +=
        uploadRecords(store) + uploadOrder(list.ordered(), listRevision_ == 0 ? 0 : firstChanged);
    if (store.revision() != storeRevision_ || list.revision() != listRevision_) {
        runs_.clear();
        extendRuns(runs_, frame.level, store, list.ordered());
    }
    storeRevision_ = store.revision();
    listRevision_ = list.revision();

    frame.stats.nodes.push_back({RenderNode::Kind::GpuLayer, 1, layer, list.ordered().size()});
    if (runs_.empty() || !records_.holds(recordTexels(store.slotCount())) ||
        !order_.holds(list.ordered().size()))
        return;
    records_.bind();
    order_.bind();
    painter.draw(frame, source, store.features(), true, runs_, BatchEnd::None);
}

std::size_t GpuLayer::uploadRecords(const SpriteStore& store)
{
    std::size_t bytes = 0;
    const auto send = [&](Slot from, Slot to) {
        bytes +=
            records_.write(recordTexels(from), recordTexels(to - from), store.arrays().records.data() + from);
    };
    if (records_.reserve(recordTexels(store.slotCount()))) {
        send(0, store.slotCount());
        return bytes;
    }
    Slot from = 0;
    Slot to = 0;
    store.tree().forEachBlockChanged(storeRevision_, [&](std::size_t block, bool) {
        const auto first = static_cast<Slot>(block * SpriteStore::kBlockSize);
        if (from == to || first > to + kSmallGap) {
            send(from, to);
            from = first;
        }
        to = first + SpriteStore::kBlockSize;
    });
    send(from, to);
    return bytes;
}

std::size_t GpuLayer::uploadOrder(std::span<const Slot> slots, std::size_t firstChanged)
{
    std::size_t bytes = 0;
    std::array<std::uint32_t, 4 * kOrderRow> words;
    for (std::size_t from = order_.reserve(slots.size()) ? 0 : firstChanged; from < slots.size();) {
        const std::size_t count = std::min(slots.size() - from, words.size() - from % kOrderRow);
        std::ranges::transform(slots.subspan(from, count), words.begin(),
                               [](Slot slot) { return slot + kBitsBias; });
        bytes += order_.write(from, count, words.data());
        from += count;
    }
    return bytes;
}

} // namespace diorama
