#pragma once

#include "core/level/level.h"

namespace diorama::game {

/// Changes one layer's sprites for a game. A sprite whose style changes gets a block of the table to itself,
/// which stays with its slot, so the table does not grow however long the game runs.
class LiveLayer {
public:
    /// Both must stay where they are.
    LiveLayer(Table& table, LevelLayer& layer)
        : table_(&table), layer_(&layer), firstSpawned_(layer.sprites.slotCount())
    {
    }

    std::uint32_t generation(Slot slot) const { return slot < extras_.size() ? extras_[slot].generation : 0; }
    bool holds(Slot slot, std::uint32_t itsGeneration) const
    {
        return slot < layer_->sprites.slotCount() && layer_->sprites.state(slot) != SlotState::Free &&
               generation(slot) == itsGeneration && !isTile(slot);
    }
    /// With its index up to date.
    const SpriteStore& settled();
    SpriteState read(Slot slot) const { return unpackSprite(*table_, layer_->sprites.record(slot)); }

    /// These return false, or no slot, if the table or the layer is full.
    bool write(Slot slot, const SpriteState& sprite);
    bool play(Slot slot, Address clipTrack, bool once, std::int32_t now);
    bool playMotion(Slot slot, Address motion, std::int32_t now);
    Slot spawn(const SpriteState& sprite);
    /// With a style that is its own from the start, for one that few other sprites would share.
    Slot spawnApart(const SpriteState& sprite);
    /// Has the next slots to be taken ascend. In a layer sorted by y, they order the sprites whose feet are
    /// level.
    void lineUpFreeSlots(std::size_t count);
    void remove(Slot slot);

    /// Free slots for tiles, which no handle ever reaches. None if the layer is full.
    Slot takeTileBlock();
    bool isTile(Slot slot) const
    {
        return slot / SpriteStore::kBlockSize < tileBlocks_.size() &&
               tileBlocks_[slot / SpriteStore::kBlockSize];
    }

    /// The farthest that any sprite stands outside its own reach, as one with a trimmed frame may.
    double overhang();

private:
    static constexpr Address kClipTrackOffset = 4;

    struct Extra {
        std::uint32_t generation = 0;
        Address block = 0; ///< A style, then a clip track.
    };

    Extra& extra(Slot slot);
    Address ownBlock(Slot slot);
    /// False if the layer is full.
    bool hasFreeSlots(std::size_t count);
    Slot putOnTop(const SpriteState& sprite, Address style);
    bool setClip(Slot slot, SpriteState& sprite, std::array<Texel, 3> track, double begins, float duration);
    void put(Slot slot, const SpriteState& sprite, Address style, DrawKey key, SlotState state);

    Table* table_;
    LevelLayer* layer_;
    Slot firstSpawned_; ///< Slots below it are never reused, since names refer to them.
    std::vector<Extra> extras_;
    std::vector<Slot> free_;
    std::vector<bool> tileBlocks_;
    std::uint32_t spawnCount_ = 0;
    std::optional<int> overhang_;
};

} // namespace diorama::game
