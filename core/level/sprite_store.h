#pragma once

#include "core/level/bounds_tree.h"

#include <unordered_set>

namespace diorama {

/// Where a sprite lies in its layer's arrays. It says nothing of draw order.
using Slot = std::uint32_t;
inline constexpr Slot kNoSlot = ~Slot{0};

enum class SlotState : std::uint8_t { Free, Hidden, Shown };

/// The sprites of one layer and their spatial index. Whoever fills it chooses the slots, and gives neighbours
/// in the world neighbouring slots. After changes, call `settle` before anything reads the index.
class SpriteStore {
public:
    static constexpr Slot kBlockSize = 64;
    static constexpr Slot kMaxSlots = 1U << 25;

    /// All that a level file holds, by slot. `drifts` is empty until some sprite drifts.
    struct Arrays {
        std::vector<Record> records;
        std::vector<DrawKey> keys;
        std::vector<Reach> reaches;
        std::vector<SlotState> states;
        std::vector<Drift> drifts;
    };

    SpriteStore() = default;
    /// From a file. The arrays' length is a multiple of `kBlockSize`, and `blocks` has a node for each block.
    SpriteStore(Arrays arrays, std::span<const BoundsNode> blocks, Features features, std::vector<int> pages);

    Slot slotCount() const { return static_cast<Slot>(arrays_.states.size()); }
    /// Shown and hidden.
    std::size_t spriteCount() const { return spriteCount_; }
    const Arrays& arrays() const { return arrays_; }
    const Record& record(Slot slot) const { return arrays_.records[slot]; }
    DrawKey key(Slot slot) const { return arrays_.keys[slot]; }
    SlotState state(Slot slot) const { return arrays_.states[slot]; }
    /// Draw order. The slot settles equal keys.
    bool drawsBefore(Slot a, Slot b) const { return key(a) != key(b) ? key(a) < key(b) : a < b; }

    /// Adds free slots and returns the first.
    Slot addBlocks(std::size_t count);
    /// Makes room for this many slots in all, so that adding them bit by bit never stops to copy.
    void reserve(std::size_t total);
    /// `style` holds `packStyle(sprite)`.
    void put(const Table& table, Slot slot, const SpriteState& sprite, Address style, DrawKey key,
             SlotState state);
    /// Says that `put` will soon be called for it.
    void prefetch(Slot slot) const;
    void setState(Slot slot, SlotState state);
    void setKey(Slot slot, DrawKey key);
    /// Brings the index up to date, at a cost that follows the changes.
    void settle(const Table& table);

    /// The box on the stage that holds the sprite, wherever its animation has it near that time.
    Box reachOf(const Table& table, Slot slot, Point camera, double time) const;
    /// Calls `visit(slot)`, in no useful order, for each shown sprite whose reach overlaps `window`.
    template <class Visit>
    void forEachNear(const Table& table, const Window& window, Visit visit) const
    {
        tree_.forEachBlockIn(window, [&](std::size_t block, const BoundsNode&, bool whollyInside) {
            for (auto slot = static_cast<Slot>(block * kBlockSize), end = slot + kBlockSize; slot < end;
                 ++slot) {
                if (whollyInside ? state(slot) == SlotState::Shown : isNear(table, slot, window))
                    visit(slot);
            }
        });
    }
    bool isNear(const Table& table, Slot slot, const Window& window) const
    {
        return state(slot) == SlotState::Shown &&
               reachOf(table, slot, window.camera, window.time).overlaps(window.box);
    }

    const BoundsTree& tree() const { return tree_; }
    /// All that any sprite put here has needed; removing sprites takes nothing away.
    Features features() const { return features_; }
    /// Likewise the pages, ascending.
    const std::vector<int>& pages() const { return pages_; }
    std::uint64_t identity() const { return identity_.value(); }
    Revision revision() const { return revision_; }

private:
    enum class Touch : std::uint8_t { None, Changed, Reordered };

    void touch(Slot slot, bool reordered);
    void notePages(const Table& table, const SpriteState& sprite);
    BoundsNode boundsOfBlock(const Table& table, std::size_t block) const;

    Arrays arrays_;
    BoundsTree tree_;
    std::vector<Touch> touches_; ///< By block.
    std::vector<std::uint32_t> touchedBlocks_;
    std::size_t spriteCount_ = 0;
    Features features_;
    std::vector<int> pages_;
    std::unordered_set<Address> notedClips_;
    Revision revision_ = 0;
    Identity identity_;
};

} // namespace diorama
