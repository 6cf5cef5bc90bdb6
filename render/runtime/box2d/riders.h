#pragma once

#include "core/level/rig.h"
#include "render/runtime/diorama.h"
#include "render/runtime/live_layer.h"

namespace diorama::game {

/// The sprites that a body carries.
struct Riders {
    struct Rider {
        Sprite sprite;
        Point offset{0};     ///< From the body, before it is turned.
        double rotation = 0; ///< Likewise.
    };

    std::vector<Rider> sprites;
    double restingAngle = 0;
    double angle = 0; ///< That they were last given.
    /// A group may stretch its members, so they are turned by a group of the body's own, with copies of their
    /// groups inside it. Each block of the table here follows the one that it is a copy of.
    std::vector<std::pair<Address, Address>> groups;
};

class RiderMover {
public:
    /// Both must stay where they are.
    RiderMover(Table& table, std::vector<LiveLayer>& layers) : table_(table), layers_(layers) {}

    /// For a body that stands at `stance` now. Sprites that have been removed are left out.
    Riders gather(std::span<const Sprite> sprites, const Stance& stance) const;
    void move(Riders& riders, const Stance& stance);
    /// Removes the sprites.
    void remove(Riders& riders);

private:
    LiveLayer* layerHolding(Sprite sprite) const;
    Address ownCopyOf(Riders& riders, Address group);

    Table& table_;
    std::vector<LiveLayer>& layers_;
    std::vector<Address> spareGroups_;
};

} // namespace diorama::game
