#pragma once

#include "core/level/level.h"
#include "core/scene/object_list.h"

namespace diorama {

/// Shares out one layer's slots: singly to plain sprites, and by the block to scatters.
class LayerSlots {
public:
    /// One slot for each of `objects`, together where there are many. Empty if the layer is full.
    std::vector<Slot> take(SpriteStore& store, std::span<const ObjectKey> objects);
    void release(SpriteStore& store, Slot slot);

    /// The first of `SpriteStore::kBlockSize` free slots, or none if the layer is full.
    Slot takeBlock(SpriteStore& store, ObjectKey scatter);
    /// Frees its sprites too.
    void releaseBlock(SpriteStore& store, Slot first);

    ObjectKey ownerOf(Slot slot) const;

private:
    static constexpr std::uint32_t kWhole = ~std::uint32_t{0};

    struct Block {
        ObjectKey scatter{};
        std::uint32_t owners = kWhole; ///< Its place in `owners_`, if plain sprites have ever had it.
        std::uint32_t used = 0;
    };

    Slot freeBlock(SpriteStore& store);

    std::vector<Block> blocks_;
    std::vector<ObjectKey> owners_;
    std::vector<Slot> freeBlocks_;
    Slot next_ = 0; ///< In the block that plain sprites are filling; at a block's start there is none.
};

} // namespace diorama
