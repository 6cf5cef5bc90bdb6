#pragma once

#include "core/bake/object_kinds.h"

namespace diorama {

/// The sprites of one scatter, kept in step with its rule tile by tile.
class ScatterBake : public SpriteGenerator {
public:
    ScatterBake();
    ~ScatterBake() override;

    void update(const BakeSite& site, std::span<const ObjectKey> changed, bool outdated) override;
    void clear(SpriteStore& store, LayerSlots& slots) override;
    std::size_t pending() const override;
    std::size_t expected() override;
    void work(const BakeSite& site, Deadline deadline, const Window* focus) override;
    std::uint64_t instanceAt(Slot slot) const override;
    Slot slotOf(std::uint64_t instance) const override;
    std::vector<Slot> allSlots() const override;
    std::size_t spriteCount() const override;
    const std::vector<Error>& errors() const override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diorama
