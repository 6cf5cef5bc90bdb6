#pragma once

#include "core/scene/animation.h"
#include "core/support/parts.h"

#include <array>

namespace diorama {

struct Scatter;

enum class ObjectType : std::uint8_t {
    Sprite,
    Group,
    Scatter,
    Tiles,
    Text,
    NineSlice,
    Repeat,
    Shape,
    Body, ///< Shows nothing, and only carries a physics body.
    Joint
};

/// Random and saved, given when something first refers to the object. Zero means none.
enum class ObjectId : std::uint64_t {};

/// An origin of this value follows the frame's pivot.
inline constexpr float kFramePivot = std::numeric_limits<float>::max();

/// What few objects have, kept out of line.
struct Details {
    Details();
    Details(const Details&);
    Details& operator=(const Details&);
    ~Details();

    std::string name;
    ObjectId id{};
    Playback playback;
    std::array<std::optional<Color>, 4> cornerTints; ///< By `Corner`; unset takes the object's tint.
    std::array<float, 4> cornerAlphas{1, 1, 1, 1};
    Shared<Scatter> scatter; ///< Include core/scene/scatter.h to use it.
    Parts parts;

    bool operator==(const Details&) const;
};

/// Anything in a layer. A plain value, so a copy cannot forget a field.
///
/// A group's position, rotation, scale and alpha apply to its members, and its scroll factors multiply
/// theirs. A scatter's position places its area; its other fields are what each of its sprites starts from.
struct Object {
    double x = 0;
    double y = 0;
    double scrollFactorX = 1;
    double scrollFactorY = 1;
    double creationTime = 0; ///< Milliseconds; delays all of its animations.
    float rotation = 0;      ///< Radians, clockwise.
    float scaleX = 1;
    float scaleY = 1;
    float alpha = 1;
    float tintBlend = 1;
    float bend = 0;              ///< Radians that the top leans to the right while the foot stays.
    float originX = kFramePivot; ///< 0 to 1 of the untrimmed frame.
    float originY = kFramePivot;
    Symbol texture; ///< Empty takes the layer's.
    Symbol frame;   ///< Empty takes the texture's first.
    Symbol motion;  ///< A named motion. The object's own animations win over it, channel by channel.
    Color tint;
    TintMode tintMode = TintMode::Multiply;
    ObjectType type = ObjectType::Sprite;
    bool visible = true;
    bool locked = false;
    Shared<Motion> animations;
    Shared<Details> details;

    Point position() const { return {x, y}; }
    double base(Channel channel) const;
    void setBase(Channel channel, double value);
    ChannelValue channel(Channel channel) const;
    void setChannel(Channel channel, const ChannelValue& value);

    bool operator==(const Object&) const = default;
};

/// The double that a float was typed as: 0.1F gives 0.1, not 0.10000000149.
double widen(float value);

} // namespace diorama
