#pragma once

#include "core/bake/scatter_bake.h"
#include "core/scatter/sprite_maker.h"

namespace diorama {

/// Writes a scatter's sprites into the level. Each variant is encoded once, and an instance only fills in its
/// record.
class ScatterEncoder {
public:
    ScatterEncoder() = default;
    ScatterEncoder(const BakeSite& site, SpriteMaker maker);

    const SpriteMaker& maker() const { return maker_; }
    /// Names in the rule that stand for nothing.
    const std::vector<Error>& errors() const { return errors_; }

    void put(const BakeSite& site, Slot slot, const ScatteredSprite& sprite);
    void put(const BakeSite& site, Slot slot, const ScatteredSprite& sprite, const InstanceEdit& edit);

private:
    /// The few things in a style that can differ among the sprites of one variant.
    struct StyleKey {
        std::int64_t epoch = 0;
        std::optional<double> scrollY;
        glm::vec2 positionInGroup{0};
        bool operator==(const StyleKey&) const = default;
    };

    struct Variant {
        SpriteState state;
        StyleKey lastKey;
        Address lastStyle = 0;
    };

    Variant& variant(const BakeSite& site, std::size_t index);
    void putObject(const BakeSite& site, Slot slot, const Object& object, std::uint32_t order) const;
    void store(const BakeSite& site, Slot slot, const SpriteState& state, Address style, std::uint32_t order,
               bool visible) const;

    SpriteMaker maker_;
    std::vector<std::unique_ptr<Variant>> variants_;
    std::vector<Error> errors_;
    Point scroll_{1};
    bool visible_ = true;
    bool tintInCorners_ = false; ///< A tint that varies is then part of the style.
};

} // namespace diorama
