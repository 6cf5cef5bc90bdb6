#pragma once

// How each type of object becomes sprites. A plain sprite is one; a group is none; the rest are made here.

#include "core/bake/baker.h"
#include "core/bake/layer_slots.h"
#include "core/bake/sprite_encoder.h"

namespace diorama {

/// An object, and where its sprites go. The references last for one call.
struct BakeSite {
    const Scene& scene;
    ObjectKey key;
    const LayerSettings& layer;
    const Parentage& parentage;
    SpriteEncoder& encoder;
    SpriteStore& store; ///< The baker settles it.
    LayerSlots& slots;
    Parts& levelParts; ///< Of the level's layer.
};

/// Keeps the very many sprites of one object in step with it, part by part, in blocks of slots of its own.
class SpriteGenerator {
public:
    virtual ~SpriteGenerator() = default;

    /// Queues the parts that differ. Called after every change to the scene, since it may depend on other
    /// objects, so it returns at once when nothing that it uses differs. `changed` is ascending. `outdated`
    /// says that its art, motion or layer has changed, and every sprite must be encoded again.
    virtual void update(const BakeSite& site, std::span<const ObjectKey> changed, bool outdated) = 0;
    /// Releases every block.
    virtual void clear(SpriteStore& store, LayerSlots& slots) = 0;

    /// Roughly how many sprites are still to be made.
    virtual std::size_t pending() const = 0;
    /// How many sprites it will have. Unlike `pending` it is no overestimate, and may take a moment.
    virtual std::size_t expected() { return 0; }
    /// Bakes queued parts until `deadline`: with a `focus`, only those that may show in it.
    virtual void work(const BakeSite& site, Deadline deadline, const Window* focus) = 0;
    /// For an object that has sprites only near the view.
    virtual void reveal(const BakeSite&, const TileView&) {}

    virtual std::uint64_t instanceAt(Slot slot) const = 0;
    /// None if the instance does not exist or is not baked yet.
    virtual Slot slotOf(std::uint64_t instance) const = 0;
    virtual std::vector<Slot> allSlots() const = 0;
    virtual std::size_t spriteCount() const { return allSlots().size(); }
    /// Each `path` is relative to the object's own place, such as "/scatter/frames/2".
    virtual const std::vector<Error>& errors() const = 0;
};

/// Null for a type that has none.
std::unique_ptr<SpriteGenerator> makeGenerator(ObjectType type);

/// The few sprites of an object that is baked whole, back to front. In a layer sorted by y they stay
/// together.
struct Pieces {
    struct Piece {
        SpriteState sprite;
        bool visible = true;
    };
    std::vector<Piece> sprites;
    std::vector<Error> errors; ///< With paths relative to the object's own place.
    std::vector<Error> notes;  ///< Likewise; worth telling, but nothing is wrong.
};

/// For every type that is no sprite, no group, and has no generator. Called again when the object, its
/// groups, its layer, or its texture, motion or font has changed.
Pieces makePieces(const BakeSite& site);

} // namespace diorama
