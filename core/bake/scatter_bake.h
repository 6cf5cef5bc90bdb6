#pragma once

#include "core/bake/baker.h"
#include "core/bake/layer_slots.h"
#include "core/bake/sprite_encoder.h"

namespace diorama {

/// Where a scatter's sprites go. The references last for one call.
struct ScatterSite {
    const Scene& scene;
    ObjectKey key;
    const LayerSettings& layer;
    const Parentage& parentage;
    SpriteEncoder& encoder;
    SpriteStore& store; ///< The baker settles it.
    LayerSlots& slots;
};

/// The sprites of one scatter, kept in step with its rule tile by tile.
class ScatterBake {
public:
    ScatterBake();
    ~ScatterBake();

    /// Queues the tiles that differ. Called after every change to the scene, since a rule can depend on other
    /// objects, so it returns at once when nothing that it uses differs. `changed` is ascending. `outdated`
    /// says that its art, motion or layer has changed, and every sprite must be encoded again.
    void update(const ScatterSite& site, std::span<const ObjectKey> changed, bool outdated);
    /// Releases every block.
    void clear(SpriteStore& store, LayerSlots& slots);

    /// Roughly how many sprites are still to be made.
    std::size_t pending() const;
    /// Bakes queued tiles until `deadline`: with a `focus`, only those that may show in it.
    void work(const ScatterSite& site, Deadline deadline, const Window* focus);

    std::uint64_t instanceAt(Slot slot) const;
    /// None if the instance does not exist or is not baked yet.
    Slot slotOf(std::uint64_t instance) const;
    std::vector<Slot> allSlots() const;
    std::size_t spriteCount() const;
    /// Each `path` is relative to the scatter's own place, such as "/scatter/frames/2".
    const std::vector<Error>& errors() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diorama
