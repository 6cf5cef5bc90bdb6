#pragma once

#include "core/level/sprite.h"

#include <glm/mat2x2.hpp>

namespace diorama {

/// What a layer and a chain of groups hand down to the objects directly inside them.
struct Parentage {
    glm::dmat2 axes{1};
    Point origin{0};
    Point scroll{1};
    bool visible = true;
    Address group = 0;      ///< The nearest group that does more than shift its members.
    Point offsetInGroup{0}; ///< The shifts of the groups in between.
    bool swings = false;    ///< Some group's rotation or scale is animated.

    /// Sets the sprite's position, scroll factors and group from an object's own.
    void place(SpriteState& sprite, Point position, Point ownScroll) const
    {
        sprite.position = origin + axes * position;
        sprite.scroll = scroll * ownScroll;
        sprite.group = group;
        sprite.positionInGroup = swings ? glm::vec2(offsetInGroup + position) : glm::vec2(0);
    }
    bool operator==(const Parentage&) const = default;
};

} // namespace diorama
