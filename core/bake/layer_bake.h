#pragma once

#include "core/bake/fault_list.h"
#include "core/bake/object_kinds.h"

namespace diorama {

/// What the bakes of a scene's layers share.
struct BakeState {
    explicit BakeState(ArtLibrary& art) : encoder(art, level) {}

    Scene scene;
    Scene previous; ///< During an update.
    Level level;
    SpriteEncoder encoder;
    FaultList faults;
    std::vector<Slot> slots; ///< Of plain sprites, by key.
    bool layerOverflowed = false;
    Revision problemsRevision = 0;

    Slot& slotOf(ObjectKey key) { return slots[static_cast<std::size_t>(key)]; }
};

/// Keeps one layer's sprites in step with its objects.
class LayerBake {
public:
    explicit LayerBake(BakeState& state) : state_(&state) {}

    /// Its place among the scene's layers and the level's. Set it before anything else is called.
    void setIndex(int index) { index_ = index; }
    /// For an object that has left the layer or become another type.
    void remove(ObjectKey key, ObjectType type);
    /// `changed` is ascending and holds other layers' objects too. Returns false if cancelled.
    bool update(std::span<const ObjectKey> changed, bool whole, const SpriteEncoder::Outdated& outdated,
                const Progress& progress);
    void work(Deadline deadline, const Window* focus);
    void reveal(const TileView& view);
    std::size_t pending() const;
    /// The sprites that its generators will have made.
    std::size_t expected();

    Slot slotOf(ScatterInstance instance) const;
    std::vector<Slot> slotsOf(ObjectKey key) const;
    std::size_t spriteCountOf(ObjectKey key) const;
    SpriteSource sourceOf(Slot slot) const;
    /// Those of generators and of objects baked in pieces.
    void addProblems(std::vector<Problem>& problems) const;

private:
    const Layer& layer() const { return state_->scene.layers()[index_]; }
    SpriteStore& store() const { return state_->level.layers[index_].sprites; }
    const Parentage& parentageOf(ObjectKey key) const;
    Footing footingOf(ObjectKey key) const;
    BakeSite siteOf(ObjectKey key);

    std::vector<ObjectKey> dirtyAmong(std::span<const ObjectKey> changed,
                                      const SpriteEncoder::Outdated& outdated) const;
    void bakeGroups(std::vector<ObjectKey>& dirty);
    bool enterGroup(ObjectKey group);
    std::vector<ObjectKey> inSpatialOrder(std::span<const ObjectKey> keys) const;
    void evictStrays(std::span<const ObjectKey> sprites);
    void assignSlots(std::span<const ObjectKey> sprites);
    bool bakeSprites(std::span<const ObjectKey> sprites, const Progress& progress);
    void bakePieces(ObjectKey key);
    DrawKey keyOf(ObjectKey key, const SpriteState& sprite) const;
    void put(Slot slot, const SpriteState& sprite, DrawKey key, bool visible);

    BakeState* state_;
    int index_ = 0;
    LayerSlots slots_;
    Parentage parentage_;
    std::unordered_map<ObjectKey, Parentage> groups_;
    std::map<ObjectKey, std::unique_ptr<SpriteGenerator>> generators_;
    std::unordered_map<ObjectKey, std::vector<Slot>> pieces_;
    std::map<ObjectKey, Pieces> pieceErrors_; ///< Without their sprites.
};

} // namespace diorama
