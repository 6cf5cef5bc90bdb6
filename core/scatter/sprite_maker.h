#pragma once

#include "core/scatter/candidates.h"
#include "core/scene/scatter.h"
#include "core/scene/scene.h"

namespace diorama {

class ScatterArt;

/// One instance, as what sets it apart from its variant's prototype.
struct ScatteredSprite {
    std::uint64_t id = 0;
    Point position{0}; ///< In the scatter's parent, like the scatter's own.
    Point depth{1};    ///< Times the scatter's scroll factors.
    std::int64_t delay = 0;
    std::uint32_t variant = 0;
    std::uint32_t order = 0; ///< Ascends from back to front.
    float size = 1;          ///< Times the prototype's scale.
    float rotation = 0;
    float alpha = 1;
    float strength = 1;
    Color tint;
};

/// The part of a rule that says what each sprite looks like. A value that may be read on any thread.
///
/// What a sprite's record cannot hold (the frame, the flips and the speed) comes in few combinations, called
/// variants, so that millions of sprites share a handful of styles.
class SpriteMaker {
public:
    SpriteMaker() = default;
    SpriteMaker(const ScatterArt& art, ObjectKey scatter);

    ScatteredSprite make(std::uint64_t id, Point place) const { return make(id, place, place); }
    /// For an instance that has been moved from `home`, which still gives its depth and its part in a wave.
    ScatteredSprite make(std::uint64_t id, Point home, Point place) const;
    /// The place in the area that puts a sprite of this depth at `position`.
    Point placeFor(Point position, Point depth) const;
    /// Where it is in the area, or would be if it were drawn in perspective.
    Point apparentPlace(const ScatteredSprite& sprite, Point place) const;
    /// The box, in the scatter's parent, of the sprites that stand in a box of the area, at either end of the
    /// depth range.
    struct Plane {
        Box box;
        Point depth;
    };
    std::array<Plane, 2> planesOf(const Box& places) const;

    std::size_t variantCount() const { return items_.size() * kVariantsOfItem; }
    std::size_t itemCount() const { return items_.size(); }
    static std::size_t firstVariantOf(std::size_t item) { return item * kVariantsOfItem; }
    /// Only for the encoder: its tracks may have offsets, which a sprite in a scene cannot save.
    Object prototype(std::size_t variant) const;
    bool tintVaries() const { return rule_.tintTo || rule_.farTint; }

    /// The plain sprite that draws the same.
    Object object(const ScatteredSprite& sprite) const;
    /// The same with an edit's overrides. `sprite` was made at the edit's position.
    Object object(const ScatteredSprite& sprite, const InstanceEdit& edit) const;

    bool operator==(const SpriteMaker&) const = default;

private:
    static constexpr std::uint32_t kSpeeds = 16;
    static constexpr std::uint32_t kVariantsOfItem = 4 * kSpeeds;

    struct Item {
        ScatterItem item;
        double clipDuration = 0;
        double cycle = 0;            ///< The longest of its animations, there and back.
        std::uint64_t threshold = 0; ///< It takes the 32-bit draws below this that no earlier item took.
        bool operator==(const Item&) const = default;
    };

    double speedOf(std::size_t variant) const;
    Point depthOnAxes(double depth) const;
    Point positionOf(Point place, Point depth) const;
    double nearness(std::uint64_t bits, Point home) const;
    void spellOutMotion(Object& object) const;

    Object base_;  ///< As a sprite.
    Scatter rule_; ///< Less all that belongs to `ScatterField` and the edits.
    Motion named_;
    std::vector<Item> items_;
    Point vanishingPoint_{0}; ///< In the scatter's parent.
    std::array<std::uint64_t, 3> keys_{};
    int depthBits_ = 0;
};

} // namespace diorama
