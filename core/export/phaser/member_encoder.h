#pragma once

#include "core/export/phaser/reels.h"
#include "core/export/phaser/scripts.h"

#include <glm/mat2x2.hpp>

namespace diorama::phaser {

/// How a member differs from its sprite.
struct Losses {
    bool skew = false;
    bool pivots = false;
};

/// What a member takes from its layer.
struct LayerFacts {
    const PageChoice& pages;
    double gravity = 0;
};

/// Turns sprites into members. What the layer's shader can play goes into the member, and the rest into a
/// script.
class MemberEncoder {
public:
    MemberEncoder(const Table& table, std::vector<PackedPage>& pages, Scripts& scripts)
        : table_(table), pages_(pages), scripts_(scripts)
    {
    }

    /// Makes it a game object, where that is `wanted` and one can show it.
    Member encode(const SpriteState& sprite, const LayerFacts& layer, bool wanted, Losses& losses);

private:
    /// A group together with all those around it, at rest.
    struct Lineage {
        glm::dmat2 axes{1};
        double alpha = 1;
        bool moves = false;
        bool stretches = false; ///< More along one axis than along the other, at some time.
        bool skews = false;
    };

    const Lineage& lineageOf(Address group);
    bool hasMove(Channel channel) const;
    void multiply(Channel channel, double factor);
    void foldIn(const Lineage& lineage, SpriteState& sprite);
    void setPicture(Member& member, SpriteState& sprite, const LayerFacts& layer, Losses& losses);
    void setTints(Member& member, const SpriteState& sprite, double blend) const;
    bool playsInLayer(Member& member, const Move& move, bool bent, double gravity) const;

    const Table& table_;
    std::vector<PackedPage>& pages_;
    Scripts& scripts_;
    std::unordered_map<Address, Lineage> lineages_{{0, {}}};
    std::map<std::tuple<int, Address, bool, bool>, Reel> reels_;
    std::vector<Move> moves_; ///< Of the sprite in hand.
};

} // namespace diorama::phaser
