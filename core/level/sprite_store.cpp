#include "core/level/sprite_store.h"

#include "core/level/blocks.h"
#include "core/level/layout.h"

#include <cmath>
#include <utility>

namespace diorama {
namespace {

double distanceOf(std::int16_t side)
{
    return side == Reach::kUnbounded ? kInfinity : side;
}

Box boxAround(Point position, Reach reach)
{
    return {position - Point(distanceOf(reach.left), distanceOf(reach.top)),
            position + Point(distanceOf(reach.right), distanceOf(reach.bottom))};
}

/// Room to grow costs only address space until it is used, and spares one small edit a copy of everything.
template <class T>
void makeRoom(std::vector<T>& items, std::size_t size)
{
    if (size > items.capacity())
        items.reserve(size * 2);
}

template <class T>
void growTo(std::vector<T>& items, std::size_t size)
{
    makeRoom(items, size);
    items.resize(size);
}

} // namespace

SpriteStore::SpriteStore(Arrays arrays, std::span<const BoundsNode> blocks, Features features,
                         std::vector<int> pages)
    : arrays_(std::move(arrays)), touches_(blocks.size()), features_(features), pages_(std::move(pages)),
      revision_(1)
{
    spriteCount_ = slotCount() - std::ranges::count(arrays_.states, SlotState::Free);
    tree_.growTo(blocks.size());
    for (std::size_t block = 0; block < blocks.size(); ++block)
        tree_.setBlock(block, blocks[block], revision_, true);
    tree_.refit();
}

void SpriteStore::reserve(std::size_t total)
{
    makeRoom(arrays_.records, total);
    makeRoom(arrays_.keys, total);
    makeRoom(arrays_.reaches, total);
    makeRoom(arrays_.states, total);
}

Slot SpriteStore::addBlocks(std::size_t count)
{
    const Slot first = slotCount();
    const std::size_t size = first + count * kBlockSize;
    growTo(arrays_.records, size);
    growTo(arrays_.keys, size);
    growTo(arrays_.reaches, size);
    growTo(arrays_.states, size);
    if (!arrays_.drifts.empty())
        growTo(arrays_.drifts, size);
    touches_.resize(size / kBlockSize);
    tree_.growTo(size / kBlockSize);
    return first;
}

void SpriteStore::put(const Table& table, Slot slot, const SpriteState& sprite, Address style, DrawKey key,
                      SlotState state)
{
    const Footprint footprint = footprintOf(table, sprite);
    arrays_.records[slot] = packRecord(sprite, style);
    arrays_.reaches[slot] = footprint.reach;
    if (arrays_.drifts.empty() && footprint.drift != Drift{})
        growTo(arrays_.drifts, slotCount());
    if (!arrays_.drifts.empty())
        arrays_.drifts[slot] = footprint.drift;
    features_ |= footprint.features;
    notePages(table, sprite);
    setKey(slot, key);
    setState(slot, state);
}

void SpriteStore::prefetch([[maybe_unused]] Slot slot) const
{
#ifdef __GNUC__
    __builtin_prefetch(&arrays_.records[slot].x, 1);
    __builtin_prefetch(&arrays_.records[slot].strength, 1);
    __builtin_prefetch(&arrays_.keys[slot], 1);
    __builtin_prefetch(&arrays_.reaches[slot], 1);
    __builtin_prefetch(&arrays_.states[slot], 1);
#endif
}

void SpriteStore::setState(Slot slot, SlotState state)
{
    const SlotState before = std::exchange(arrays_.states[slot], state);
    spriteCount_ += static_cast<int>(state != SlotState::Free) - static_cast<int>(before != SlotState::Free);
    touch(slot, before == SlotState::Shown && state != before);
}

void SpriteStore::setKey(Slot slot, DrawKey key)
{
    touch(slot, std::exchange(arrays_.keys[slot], key) != key && state(slot) == SlotState::Shown);
}

void SpriteStore::touch(Slot slot, bool reordered)
{
    Touch& touch = touches_[slot / kBlockSize];
    if (touch == Touch::None)
        touchedBlocks_.push_back(slot / kBlockSize);
    touch = std::max(touch, reordered ? Touch::Reordered : Touch::Changed);
}

void SpriteStore::notePages(const Table& table, const SpriteState& sprite)
{
    if (sprite.playsClip && !notedClips_.insert(clipOfTrack(table, sprite.picture)).second)
        return;
    forEachFrame(table, sprite.picture, sprite.playsClip, [&](Address frame) {
        const int page = pageOfFrame(table, frame);
        if (const auto at = std::ranges::lower_bound(pages_, page); at == pages_.end() || *at != page)
            pages_.insert(at, page);
        if (table[frame + 3].y != 0)
            features_.flags |= layout::kTurnedFrames;
        if (const float kind = table[frame + 3].z; kind == layout::kPatchFrame || kind == layout::kTiledFrame)
            features_.flags |= kind == layout::kPatchFrame ? layout::kPatches : layout::kTiled;
    });
}

void SpriteStore::settle(const Table& table)
{
    if (touchedBlocks_.empty())
        return;
    ++revision_;
    for (const std::size_t block : touchedBlocks_)
        tree_.setBlock(block, boundsOfBlock(table, block), revision_,
                       std::exchange(touches_[block], Touch::None) == Touch::Reordered);
    touchedBlocks_.clear();
    tree_.refit();
}

Box SpriteStore::reachOf(const Table& table, Slot slot, Point camera, double time) const
{
    const Footing footing = footingOf(table, record(slot));
    Point position = footing.position - camera * footing.scroll;
    if (!arrays_.drifts.empty())
        position += Point(arrays_.drifts[slot].offset) + Point(arrays_.drifts[slot].velocity) * time;
    return boxAround(position, arrays_.reaches[slot]);
}

BoundsNode SpriteStore::boundsOfBlock(const Table& table, std::size_t block) const
{
    BoundsNode node;
    for (auto slot = static_cast<Slot>(block * kBlockSize), end = slot + kBlockSize; slot < end; ++slot) {
        if (state(slot) != SlotState::Shown)
            continue;
        const Footing footing = footingOf(table, record(slot));
        const Drift drift = arrays_.drifts.empty() ? Drift{} : arrays_.drifts[slot];
        const Reach reach = arrays_.reaches[slot];
        const Box box = boxAround(footing.position + Point(drift.offset), reach);
        for (int axis = 0; axis < 2; ++axis) {
            Extent& extent = axis == 0 ? node.x : node.y;
            const auto scroll = static_cast<float>(footing.scroll[axis]);
            const float velocity = drift.velocity[axis];
            if (node.shown == 0) {
                const double anchor = std::abs(scroll) > 1e-4F ? footing.position[axis] / scroll : 0;
                extent = {anchor, kInfinity, -kInfinity, scroll, scroll, velocity, velocity};
            }
            extent = {extent.anchor,
                      std::min(extent.low, box.min[axis] - extent.anchor * scroll),
                      std::max(extent.high, box.max[axis] - extent.anchor * scroll),
                      std::min(extent.leastScroll, scroll),
                      std::max(extent.mostScroll, scroll),
                      std::min(extent.leastVelocity, velocity),
                      std::max(extent.mostVelocity, velocity)};
        }
        node.largest = std::max(
            node.largest, static_cast<float>(std::max(reach.left + reach.right, reach.top + reach.bottom)));
        ++node.shown;
    }
    return node;
}

} // namespace diorama
