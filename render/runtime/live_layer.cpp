#include "render/runtime/live_layer.h"

#include "core/level/layout.h"

#include <cmath>
#include <cstring>

namespace diorama::game {
namespace {

int overhangOf(Reach reach)
{
    return -std::min({reach.left, reach.top, reach.right, reach.bottom});
}

std::array<Texel, 3> clipTrackAt(const Table& table, Address track)
{
    return {table[track], table[track + 1], table[track + 2]};
}

} // namespace

const SpriteStore& LiveLayer::settled()
{
    layer_->sprites.settle(*table_);
    return layer_->sprites;
}

LiveLayer::Extra& LiveLayer::extra(Slot slot)
{
    if (slot >= extras_.size()) {
        extras_.reserve(layer_->sprites.arrays().states.capacity());
        extras_.resize(layer_->sprites.slotCount());
    }
    return extras_[slot];
}

Address LiveLayer::ownBlock(Slot slot)
{
    Address& block = extra(slot).block;
    if (block == 0)
        block = table_->append(std::array<Texel, kClipTrackOffset + 3>{});
    return block;
}

void LiveLayer::put(Slot slot, const SpriteState& sprite, Address style, DrawKey key, SlotState state)
{
    if (layer_->sort == LayerSort::Y)
        key = footKey(*table_, sprite, static_cast<std::uint32_t>(key));
    layer_->sprites.put(*table_, slot, sprite, style, key, state);
    if (overhang_)
        overhang_ = std::max(*overhang_, overhangOf(layer_->sprites.arrays().reaches[slot]));
}

bool LiveLayer::write(Slot slot, const SpriteState& sprite)
{
    const SpriteStore& store = layer_->sprites;
    const StyleBlock block = packStyle(sprite);
    Address style = styleOf(store.record(slot));
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what the GPU gets.
    if (std::memcmp(&(*table_)[style], block.texels.data(), 3 * sizeof(Texel)) != 0 ||
        (sprite.group != 0 && unpackBits((*table_)[style + 3].x) != sprite.group)) {
        style = ownBlock(slot);
        if (style == 0)
            return false;
        table_->overwrite(style, block.used());
    }
    put(slot, sprite, style, store.key(slot), store.state(slot));
    return true;
}

/// A track's timing is measured from the sprite's own, which belongs to its motion.
bool LiveLayer::setClip(Slot slot, SpriteState& sprite, std::array<Texel, 3> track, double begins,
                        float duration)
{
    const Address block = ownBlock(slot);
    if (block == 0)
        return false;
    const double delay = std::remainder(begins - static_cast<double>(sprite.start), 0x1p32);
    const double epoch = std::floor(delay / layout::kEpochSpan) * layout::kEpochSpan;
    track[0].y = duration - static_cast<float>(sprite.stretch);
    track[0].z = static_cast<float>(delay - epoch);
    track[2].y = static_cast<float>(epoch);
    sprite.picture = block + kClipTrackOffset;
    sprite.playsClip = true;
    table_->overwrite(sprite.picture, track);
    return true;
}

bool LiveLayer::play(Slot slot, Address clipTrack, bool once, std::int32_t now)
{
    SpriteState sprite = read(slot);
    std::array<Texel, 3> track = clipTrackAt(*table_, clipTrack);
    track[0].w = packBits(unpackBits(track[0].w) | (once ? layout::kHold : 0));
    return setClip(slot, sprite, track, now, track[0].y) && write(slot, sprite);
}

bool LiveLayer::playMotion(Slot slot, Address motion, std::int32_t now)
{
    const SpriteState before = read(slot);
    SpriteState sprite = before;
    sprite.motion = motion;
    sprite.start = now;
    sprite.stretch = 0;
    sprite.strength = 1;
    if (sprite.playsClip) {
        const std::array<Texel, 3> track = clipTrackAt(*table_, sprite.picture);
        const double begins = static_cast<double>(before.start) + track[2].y + track[0].z;
        if (!setClip(slot, sprite, track, begins, track[0].y + static_cast<float>(before.stretch)))
            return false;
    }
    return write(slot, sprite);
}

bool LiveLayer::hasFreeSlots(std::size_t count)
{
    SpriteStore& store = layer_->sprites;
    while (free_.size() < count && store.slotCount() < SpriteStore::kMaxSlots) {
        const Slot first = store.addBlocks(1);
        for (Slot slot = store.slotCount(); slot > first; --slot)
            free_.push_back(slot - 1);
    }
    return free_.size() >= count;
}

void LiveLayer::lineUpFreeSlots(std::size_t count)
{
    if (layer_->sort == LayerSort::Y && hasFreeSlots(count))
        std::ranges::sort(std::span(free_).last(count), std::greater());
}

Slot LiveLayer::spawn(const SpriteState& sprite)
{
    const Address style = hasFreeSlots(1) ? table_->share(packStyle(sprite).used()) : 0;
    return style == 0 ? kNoSlot : putOnTop(sprite, style);
}

Slot LiveLayer::spawnApart(const SpriteState& sprite)
{
    const Address style = hasFreeSlots(1) ? ownBlock(free_.back()) : 0;
    if (style == 0)
        return kNoSlot;
    table_->overwrite(style, packStyle(sprite).used());
    return putOnTop(sprite, style);
}

Slot LiveLayer::putOnTop(const SpriteState& sprite, Address style)
{
    const Slot slot = free_.back();
    free_.pop_back();
    constexpr std::uint32_t kTop = ~std::uint32_t{0};
    put(slot, sprite, style, orderedKey(kTop, layer_->sort == LayerSort::Y ? kTop : spawnCount_++),
        SlotState::Shown);
    return slot;
}

void LiveLayer::remove(Slot slot)
{
    layer_->sprites.setState(slot, SlotState::Free);
    if (slot >= firstSpawned_ && ++extra(slot).generation != 0)
        free_.push_back(slot);
}

Slot LiveLayer::takeTileBlock()
{
    SpriteStore& store = layer_->sprites;
    if (store.slotCount() >= SpriteStore::kMaxSlots)
        return kNoSlot;
    tileBlocks_.resize(store.slotCount() / SpriteStore::kBlockSize);
    tileBlocks_.push_back(true);
    return store.addBlocks(1);
}

double LiveLayer::overhang()
{
    if (!overhang_) {
        int farthest = 0;
        for (const Reach reach : layer_->sprites.arrays().reaches)
            farthest = std::max(farthest, overhangOf(reach));
        overhang_ = farthest;
    }
    return *overhang_;
}

} // namespace diorama::game
