#include "core/bake/layer_slots.h"

namespace diorama {
namespace {

constexpr Slot kBlockSize = SpriteStore::kBlockSize;

} // namespace

Slot LayerSlots::freeBlock(SpriteStore& store)
{
    if (freeBlocks_.empty()) {
        if (store.slotCount() >= SpriteStore::kMaxSlots)
            return kNoSlot;
        blocks_.emplace_back();
        return store.addBlocks(1);
    }
    // The lowest first, so that blocks taken together lie together.
    std::ranges::pop_heap(freeBlocks_, std::greater());
    const Slot first = freeBlocks_.back();
    freeBlocks_.pop_back();
    return first;
}

std::vector<Slot> LayerSlots::take(SpriteStore& store, std::span<const ObjectKey> objects)
{
    const std::size_t wanted = objects.size() / kBlockSize;
    if (wanted > freeBlocks_.size()) {
        const std::size_t more = wanted - freeBlocks_.size() + 1;
        if (store.slotCount() + more * kBlockSize > SpriteStore::kMaxSlots)
            return {};
        for (Slot first = store.addBlocks(more); first < store.slotCount(); first += kBlockSize) {
            freeBlocks_.push_back(first);
            std::ranges::push_heap(freeBlocks_, std::greater());
        }
        blocks_.resize(store.slotCount() / kBlockSize);
        owners_.reserve(std::size_t{2} * store.slotCount());
    }

    std::vector<Slot> slots;
    slots.reserve(objects.size());
    for (const ObjectKey object : objects) {
        if (next_ % kBlockSize == 0) {
            const Slot first = freeBlock(store);
            if (first == kNoSlot)
                return {};
            next_ = first;
        }
        Block& block = blocks_[next_ / kBlockSize];
        if (block.owners == kWhole) {
            block.owners = static_cast<std::uint32_t>(owners_.size());
            owners_.resize(owners_.size() + kBlockSize);
        }
        owners_[block.owners + next_ % kBlockSize] = object;
        ++block.used;
        slots.push_back(next_++);
    }
    return slots;
}

void LayerSlots::release(SpriteStore& store, Slot slot)
{
    // A gap is not refilled: a stranger from elsewhere in the world would stretch the block's bounds.
    store.setState(slot, SlotState::Free);
    if (--blocks_[slot / kBlockSize].used > 0)
        return;
    if (next_ / kBlockSize == slot / kBlockSize)
        next_ = 0;
    releaseBlock(store, slot / kBlockSize * kBlockSize);
}

Slot LayerSlots::takeBlock(SpriteStore& store, ObjectKey scatter)
{
    const Slot first = freeBlock(store);
    if (first != kNoSlot)
        blocks_[first / kBlockSize].scatter = scatter;
    return first;
}

void LayerSlots::releaseBlock(SpriteStore& store, Slot first)
{
    if (std::exchange(blocks_[first / kBlockSize].scatter, kNoObject) != kNoObject) {
        for (Slot slot = first; slot < first + kBlockSize; ++slot)
            store.setState(slot, SlotState::Free);
    }
    freeBlocks_.push_back(first);
    std::ranges::push_heap(freeBlocks_, std::greater());
}

ObjectKey LayerSlots::ownerOf(Slot slot) const
{
    const Block& block = blocks_[slot / kBlockSize];
    return block.scatter != kNoObject || block.owners == kWhole ? block.scatter
                                                                : owners_[block.owners + slot % kBlockSize];
}

} // namespace diorama
