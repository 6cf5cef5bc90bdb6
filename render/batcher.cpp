#include "render/batcher.h"

namespace diorama {

void Batcher::add(const Frame& frame, int layer, const VisibleList& list)
{
    if (list.ordered().empty())
        return;
    const LevelLayer& next = frame.level.layers[layer];
    if (!open_.empty()) {
        const LevelLayer& first = frame.level.layers[open_.front().layer];
        if (first.blend != next.blend || first.alpha != next.alpha)
            flush(frame, first.blend != next.blend ? BatchEnd::Blend : BatchEnd::Alpha);
    }
    open_.push_back({layer, &list, next.sprites.identity(), next.sprites.revision(), list.revision()});
    lists_.push_back({layer, list.ordered()});
}

void Batcher::flush(const Frame& frame, BatchEnd reason)
{
    if (open_.empty())
        return;
    Batch& batch = batches_.try_emplace(open_.front().store, device_).first->second;
    const bool changed = batch.sources != open_ || !batch.records.holds(recordTexels(batch.count));
    if (changed)
        stream(frame, batch);
    batch.runs.update(frame.level, lists_, frame.stats.limits.textureUnits, changed);
    frame.stats.nodes.push_back(
        {RenderNode::Kind::Batch, frame.depth + 1, open_.front().layer, batch.count, 0, reason});
    if (batch.records.holds(recordTexels(batch.count))) {
        batch.records.bind();
        painter_.draw(frame, lists_, batch.features, false, batch.runs.all(), reason);
    }
    open_.clear();
    lists_.clear();
}

void Batcher::stream(const Frame& frame, Batch& batch)
{
    batch.sources = open_;
    batch.features = {};
    staging_.clear();
    for (const Source& source : open_) {
        const SpriteStore& store = frame.level.layers[source.layer].sprites;
        for (const Slot slot : source.list->ordered())
            staging_.push_back(store.record(slot));
        batch.features |= store.features();
    }
    batch.count = staging_.size();
    staging_.resize(batch.count + batch.count % 2);
    batch.records.reserve(recordTexels(staging_.size()));
    frame.stats.uploadedBytes += batch.records.write(0, recordTexels(staging_.size()), staging_.data());
}

void Batcher::keepOnly(const std::function<bool(std::uint64_t store)>& keep)
{
    std::erase_if(batches_, [&](const auto& entry) { return !keep(entry.first); });
}

std::size_t Batcher::bytes() const
{
    std::size_t bytes = 0;
    for (const auto& [store, batch] : batches_)
        bytes += batch.records.bytes();
    return bytes;
}

} // namespace diorama
