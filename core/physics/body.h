#pragma once

// What a designer says about physics. `Body` and `Joint` are parts of an object's details, and
// `WorldSettings` is a part of the scene. Lengths are pixels, y down, and angles are radians, clockwise.

#include "core/scene/property.h"

namespace diorama {

inline constexpr std::size_t kMaxBodyShapes = 1024;
inline constexpr std::size_t kMaxPolygonPoints = 1024;
inline constexpr std::size_t kMaxChainPoints = 100'000;
/// No part of a shape lies farther than this from its object's position.
inline constexpr double kMaxShapeReach = 1e7;

struct WorldSettings {
    double gravityX = 0; ///< Pixels a second squared.
    double gravityY = 980;
    double pixelsPerMetre = 50;
    int stepsPerSecond = 60;
    int velocityIterations = 8;
    int positionIterations = 3;
    bool operator==(const WorldSettings&) const = default;
};

enum class BodyType : std::uint8_t { Static, Kinematic, Dynamic };

enum class BodyShapeType : std::uint8_t {
    Box,       ///< Upright, and centred on the object's position.
    OffsetBox, ///< Centred on `x`, `y`, and turned by `rotation`.
    Circle,    ///< Centred on `x`, `y`.
    Polygon,   ///< Solid, of any winding, and concave if need be.
    Chain,     ///< A line without an inside, which stops things from both sides.
    Tiles      ///< The solid cells of the tile layer or integer grid that carries the body.
};

/// In the object's own coordinates, so its scale, flips and rotation apply.
struct BodyShape {
    BodyShapeType type = BodyShapeType::Box;
    std::string name;
    double x = 0;
    double y = 0;
    double width = 32;
    double height = 32;
    double rotation = 0;
    double radius = 16;
    std::vector<Point> points;
    bool closed = false;    ///< A chain's last point joins its first.
    int value = 0;          ///< Tiles: only an integer grid's cells of this value. Zero takes all.
    bool wholeTiles = true; ///< Tiles: one without collision shapes fills its cell.

    double density = 1; ///< Kilograms a square metre.
    double friction = 0.5;
    double restitution = 0;
    bool sensor = false;
    int category = 1;  ///< 16 bits.
    int mask = 0xffff; ///< The categories that it collides with.
    int group = 0;     ///< Shapes that share one always collide if it is above zero, and never if below.
    bool operator==(const BodyShape&) const = default;
};

/// Stands at its object's position and rotation, and moves the object with all that it holds.
struct Body {
    BodyType type = BodyType::Static;
    double velocityX = 0; ///< Pixels a second, in the world.
    double velocityY = 0;
    double angularVelocity = 0; ///< Radians a second.
    double linearDamping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    bool fixedRotation = false;
    bool bullet = false;
    bool canSleep = true;
    bool awake = true;
    bool enabled = true;
    std::vector<BodyShape> shapes;
    bool operator==(const Body&) const = default;
};

enum class JointType : std::uint8_t { Revolute, Distance, Prismatic, Weld };

/// The part of an `ObjectType::Joint`. The object's position is the anchor, and a prismatic joint slides
/// along the object's x axis.
struct Joint {
    JointType type = JointType::Revolute;
    ObjectId bodyA{}; ///< None is the world.
    ObjectId bodyB{};
    bool collide = false; ///< Whether the two bodies still hit each other.

    double endX = 0; ///< Distance: the second anchor, in `bodyB`'s own coordinates.
    double endY = 0;
    std::optional<double> length; ///< Distance: unset keeps the anchors as far apart as they stand.
    double frequency = 0;         ///< Distance and weld: swings a second. Zero is rigid.
    double dampingRatio = 0.5;

    bool limit = false;
    double lowerAngle = -0.75; ///< Revolute: how far `bodyB` may turn from how it stands.
    double upperAngle = 0.75;
    double lowerDistance = 0; ///< Prismatic: how far it may slide.
    double upperDistance = 100;

    bool motor = false;
    double turnSpeed = 2;    ///< Revolute: radians a second.
    double slideSpeed = 100; ///< Prismatic: pixels a second.
    double maxTorque = 1000; ///< Newton metres.
    double maxForce = 1000;  ///< Newtons.
    bool operator==(const Joint&) const = default;
};

template <>
PropertyTable<WorldSettings> propertiesOf();
/// Without `points`.
template <>
PropertyTable<BodyShape> propertiesOf();
/// Without `shapes`.
template <>
PropertyTable<Body> propertiesOf();
/// Without the bodies.
template <>
PropertyTable<Joint> propertiesOf();

} // namespace diorama
