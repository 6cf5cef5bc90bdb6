#include "core/physics/body.h"
#include "core/scene/property_rows.h"

namespace diorama {
namespace {

constexpr Range kPlaces{-kMaxShapeReach, kMaxShapeReach};
constexpr Range kSizes{0, kMaxShapeReach};
constexpr Range kSigned{-1e6, 1e6};
constexpr Range kUnsigned{0, 1e6};
constexpr Range kEfforts{0, 1e12};
constexpr Range kBits{0, 0xffff};

template <class Owner, auto... types>
bool isOneOf(const Owner& owner)
{
    return ((owner.type == types) || ...);
}

template <JointType type>
bool isLimited(const Joint& joint)
{
    return joint.type == type && joint.limit;
}

template <JointType type>
bool isDriven(const Joint& joint)
{
    return joint.type == type && joint.motor;
}

bool isSpringy(const Joint& joint)
{
    return isOneOf<Joint, JointType::Distance, JointType::Weld>(joint) && joint.frequency > 0;
}

/// Makes the rows of one heading.
struct Heading {
    Text title;

    PropertyInfo number(const char* key, Text label, Text help, Unit unit, Range range) const
    {
        return {key, std::move(label), std::move(help), title, Kind::Number, unit, range};
    }
    PropertyInfo integer(const char* key, Text label, Text help, Range range) const
    {
        return {key, std::move(label), std::move(help), title, Kind::Integer, Unit::None, range};
    }
    PropertyInfo flag(const char* key, Text label, Text help) const
    {
        return {key, std::move(label), std::move(help), title, Kind::Flag};
    }
    PropertyInfo type(Text label, Text help, std::vector<Choice> choices) const
    {
        return {"type", std::move(label),  std::move(help), title, Kind::Choice, Unit::None,
                {},     std::move(choices)};
    }
};

std::vector<Property<WorldSettings>> worldRows()
{
    const Heading world{Text::tr("Physics")};
    return {
        fieldRow<&WorldSettings::gravityX>(world.number("gravityX", Text::tr("Gravity X"),
                                                        Text::tr("Pixels a second squared, to the right."),
                                                        Unit::None, kSigned)),
        fieldRow<&WorldSettings::gravityY>(world.number("gravityY", Text::tr("Gravity Y"),
                                                        Text::tr("Pixels a second squared, down."),
                                                        Unit::None, kSigned)),
        fieldRow<&WorldSettings::pixelsPerMetre>(
            world.number("pixelsPerMetre", Text::tr("One metre"),
                         Text::tr("Pixels to a metre. What moves should be 0.1 to 10 metres across."),
                         Unit::Pixels, {1, 10000})),
        fieldRow<&WorldSettings::stepsPerSecond>(world.integer(
            "stepsPerSecond", Text::tr("Steps a second"),
            Text::tr("The fixed rate at which the world moves on, whatever the frame rate."), {10, 1000})),
        fieldRow<&WorldSettings::velocityIterations>(
            world.integer("velocityIterations", Text::tr("Velocity passes"),
                          Text::tr("More make stacks and joints firmer, and take longer."), {1, 100})),
        fieldRow<&WorldSettings::positionIterations>(
            world.integer("positionIterations", Text::tr("Position passes"),
                          Text::tr("More push overlapping bodies apart sooner, and take longer."), {1, 100})),
    };
}

std::vector<Property<BodyShape>> shapeRows()
{
    using Type = BodyShapeType;
    const Heading shape{Text::tr("Body shape")};
    const Heading unlisted;
    const auto hasCenter = isOneOf<BodyShape, Type::OffsetBox, Type::Circle>;
    const auto isBox = isOneOf<BodyShape, Type::Box, Type::OffsetBox>;
    return {
        fieldRow<&BodyShape::type>(shape.type(Text::tr("Shape"), Text::tr("What kind of shape this is."),
                                              {{"box", Text::tr("Box")},
                                               {"offsetBox", Text::tr("Offset box")},
                                               {"circle", Text::tr("Circle")},
                                               {"polygon", Text::tr("Polygon")},
                                               {"chain", Text::tr("Chain")},
                                               {"tiles", Text::tr("Solid tiles")}})),
        fieldRow<&BodyShape::name>({"name", Text::tr("Shape name"),
                                    Text::tr("Tells a game which shape was touched."), shape.title,
                                    Kind::Name}),
        fieldRow<&BodyShape::x>(shape.number("x", Text::tr("Offset X"),
                                             Text::tr("From the object's position to the shape's middle."),
                                             Unit::Pixels, kPlaces),
                                hasCenter),
        fieldRow<&BodyShape::y>(shape.number("y", Text::tr("Offset Y"),
                                             Text::tr("From the object's position to the shape's middle."),
                                             Unit::Pixels, kPlaces),
                                hasCenter),
        fieldRow<&BodyShape::width>(shape.number("width", Text::tr("Width"),
                                                 Text::tr("Before the object's scale."), Unit::Pixels,
                                                 kSizes),
                                    isBox),
        fieldRow<&BodyShape::height>(shape.number("height", Text::tr("Height"),
                                                  Text::tr("Before the object's scale."), Unit::Pixels,
                                                  kSizes),
                                     isBox),
        fieldRow<&BodyShape::rotation>(shape.number("rotation", Text::tr("Rotation"),
                                                    Text::tr("Clockwise about the shape's middle."),
                                                    Unit::Radians, kSigned),
                                       isOneOf<BodyShape, Type::OffsetBox>),
        fieldRow<&BodyShape::radius>(shape.number("radius", Text::tr("Radius"),
                                                  Text::tr("Before the object's scale."), Unit::Pixels,
                                                  kSizes),
                                     isOneOf<BodyShape, Type::Circle>),
        fieldRow<&BodyShape::closed>(
            shape.flag("closed", Text::tr("Closed"), Text::tr("Joins the last point to the first.")),
            isOneOf<BodyShape, Type::Chain>),
        fieldRow<&BodyShape::value>(
            shape.integer("value", Text::tr("Grid value"),
                          Text::tr("Takes only an integer grid's cells of this value. 0 takes all."),
                          {0, 1e9}),
            isOneOf<BodyShape, Type::Tiles>),
        fieldRow<&BodyShape::wholeTiles>(
            shape.flag("wholeTiles", Text::tr("Plain tiles"),
                       Text::tr("A tile without collision shapes is solid over its whole cell.")),
            isOneOf<BodyShape, Type::Tiles>),
        fieldRow<&BodyShape::density>(shape.number(
            "density", Text::tr("Density"), Text::tr("Kilograms a square metre."), Unit::Factor, kUnsigned)),
        fieldRow<&BodyShape::friction>(shape.number("friction", Text::tr("Friction"),
                                                    Text::tr("0 slides like ice, and 1 grips like rubber."),
                                                    Unit::Factor, {0, 1000})),
        fieldRow<&BodyShape::restitution>(shape.number(
            "restitution", Text::tr("Restitution"),
            Text::tr("0 does not bounce, and 1 bounces back as fast as it came."), Unit::Factor, {0, 10})),
        fieldRow<&BodyShape::sensor>(shape.flag("sensor", Text::tr("Sensor"),
                                                Text::tr("Reports what touches it, and stops nothing."))),
        fieldRow<&BodyShape::category>(
            unlisted.integer("category", Text::tr("Category"),
                             Text::tr("The categories that the shape is in, one bit each."), kBits)),
        fieldRow<&BodyShape::mask>(
            unlisted.integer("mask", Text::tr("Collides with"),
                             Text::tr("The categories that the shape collides with, one bit each."), kBits)),
        fieldRow<&BodyShape::group>(shape.integer(
            "group", Text::tr("Filter group"),
            Text::tr("Shapes of one group always collide if it is above 0, and never if it is below."),
            {-32768, 32767})),
    };
}

std::vector<Property<Body>> bodyRows()
{
    const Heading body{Text::tr("Body")};
    const auto moves = isOneOf<Body, BodyType::Kinematic, BodyType::Dynamic>;
    const auto isDynamic = isOneOf<Body, BodyType::Dynamic>;
    return {
        fieldRow<&Body::type>(body.type(Text::tr("Type"),
                                        Text::tr("A static body stays put, a kinematic one keeps its "
                                                 "velocity, and a dynamic one falls and is pushed."),
                                        {{"static", Text::tr("Static")},
                                         {"kinematic", Text::tr("Kinematic")},
                                         {"dynamic", Text::tr("Dynamic")}})),
        fieldRow<&Body::velocityX>(body.number("velocityX", Text::tr("Velocity X"),
                                               Text::tr("Pixels a second to the right, at the start."),
                                               Unit::None, kSigned),
                                   moves),
        fieldRow<&Body::velocityY>(body.number("velocityY", Text::tr("Velocity Y"),
                                               Text::tr("Pixels a second down, at the start."), Unit::None,
                                               kSigned),
                                   moves),
        fieldRow<&Body::angularVelocity>(
            body.number("angularVelocity", Text::tr("Spin"),
                        Text::tr("How far it turns clockwise in a second, at the start."), Unit::Radians,
                        kSigned),
            moves),
        fieldRow<&Body::linearDamping>(body.number("linearDamping", Text::tr("Damping"),
                                                   Text::tr("Slows it down as air would."), Unit::Factor,
                                                   kUnsigned),
                                       isDynamic),
        fieldRow<&Body::angularDamping>(body.number("angularDamping", Text::tr("Spin damping"),
                                                    Text::tr("Slows its turning down."), Unit::Factor,
                                                    kUnsigned),
                                        isDynamic),
        fieldRow<&Body::gravityScale>(body.number("gravityScale", Text::tr("Gravity scale"),
                                                  Text::tr("Multiplies the world's gravity."), Unit::Factor,
                                                  kSigned),
                                      isDynamic),
        fieldRow<&Body::fixedRotation>(body.flag("fixedRotation", Text::tr("Fixed rotation"),
                                                 Text::tr("Nothing that hits it turns it.")),
                                       isDynamic),
        fieldRow<&Body::bullet>(
            body.flag("bullet", Text::tr("Bullet"),
                      Text::tr("However fast it is, it does not pass through other dynamic bodies.")),
            isDynamic),
        fieldRow<&Body::canSleep>(body.flag("canSleep", Text::tr("Can sleep"),
                                            Text::tr("At rest it costs nothing until something wakes it.")),
                                  isDynamic),
        fieldRow<&Body::awake>(
            body.flag("awake", Text::tr("Starts awake"),
                      Text::tr("A body that starts asleep stays put until something hits it.")),
            isDynamic),
        fieldRow<&Body::enabled>(
            body.flag("enabled", Text::tr("Enabled"),
                      Text::tr("A disabled body takes no part until a game enables it."))),
    };
}

std::vector<Property<Joint>> jointRows()
{
    using Type = JointType;
    const Heading joint{Text::tr("Joint")};
    const auto isDistance = isOneOf<Joint, Type::Distance>;
    const auto hasFreedom = isOneOf<Joint, Type::Revolute, Type::Prismatic>;
    PropertyInfo length = joint.number(
        "length", Text::tr("Length"),
        Text::tr("How far apart it holds its ends. Unset is as far as they stand."), Unit::Pixels, kSizes);
    length.optional = true;
    return {
        fieldRow<&Joint::type>(joint.type(Text::tr("Type"),
                                          Text::tr("A hinge, a rod or spring, a slider, or glue."),
                                          {{"revolute", Text::tr("Revolute")},
                                           {"distance", Text::tr("Distance")},
                                           {"prismatic", Text::tr("Prismatic")},
                                           {"weld", Text::tr("Weld")}})),
        fieldRow<&Joint::collide>(
            joint.flag("collide", Text::tr("Collide"), Text::tr("The two bodies still hit each other."))),
        fieldRow<&Joint::endX>(
            joint.number("endX", Text::tr("End X"),
                         Text::tr("Where it holds the second body, from that object's position."),
                         Unit::Pixels, kPlaces),
            isDistance),
        fieldRow<&Joint::endY>(
            joint.number("endY", Text::tr("End Y"),
                         Text::tr("Where it holds the second body, from that object's position."),
                         Unit::Pixels, kPlaces),
            isDistance),
        fieldRow<&Joint::length>(length, isDistance),
        fieldRow<&Joint::frequency>(joint.number("frequency", Text::tr("Spring"),
                                                 Text::tr("Swings a second. 0 is rigid."), Unit::Factor,
                                                 {0, 1000}),
                                    isOneOf<Joint, Type::Distance, Type::Weld>),
        fieldRow<&Joint::dampingRatio>(
            joint.number("dampingRatio", Text::tr("Damping"),
                         Text::tr("0 swings on and on, and 1 comes to rest without a swing."), Unit::Factor,
                         {0, 1000}),
            isSpringy),
        fieldRow<&Joint::limit>(
            joint.flag("limit", Text::tr("Limit"), Text::tr("Keeps the second body within a range.")),
            hasFreedom),
        fieldRow<&Joint::lowerAngle>(
            joint.number(
                "lowerAngle", Text::tr("From"),
                Text::tr("The least that the second body may be turned, clockwise from how it stands."),
                Unit::Radians, kSigned),
            isLimited<Type::Revolute>),
        fieldRow<&Joint::upperAngle>(
            joint.number(
                "upperAngle", Text::tr("To"),
                Text::tr("The most that the second body may be turned, clockwise from how it stands."),
                Unit::Radians, kSigned),
            isLimited<Type::Revolute>),
        fieldRow<&Joint::lowerDistance>(
            joint.number("lowerDistance", Text::tr("From"),
                         Text::tr("The least that the second body may be moved along the axis."),
                         Unit::Pixels, kPlaces),
            isLimited<Type::Prismatic>),
        fieldRow<&Joint::upperDistance>(
            joint.number("upperDistance", Text::tr("To"),
                         Text::tr("The most that the second body may be moved along the axis."), Unit::Pixels,
                         kPlaces),
            isLimited<Type::Prismatic>),
        fieldRow<&Joint::motor>(
            joint.flag("motor", Text::tr("Motor"), Text::tr("Drives the second body at a steady speed.")),
            hasFreedom),
        fieldRow<&Joint::turnSpeed>(joint.number("turnSpeed", Text::tr("Speed"),
                                                 Text::tr("How far the motor turns clockwise in a second."),
                                                 Unit::Radians, kSigned),
                                    isDriven<Type::Revolute>),
        fieldRow<&Joint::slideSpeed>(joint.number("slideSpeed", Text::tr("Speed"),
                                                  Text::tr("How far the motor slides in a second."),
                                                  Unit::Pixels, kSigned),
                                     isDriven<Type::Prismatic>),
        fieldRow<&Joint::maxTorque>(joint.number("maxTorque", Text::tr("Most torque"),
                                                 Text::tr("The motor's strength, in newton metres."),
                                                 Unit::None, kEfforts),
                                    isDriven<Type::Revolute>),
        fieldRow<&Joint::maxForce>(joint.number("maxForce", Text::tr("Most force"),
                                                Text::tr("The motor's strength, in newtons."), Unit::None,
                                                kEfforts),
                                   isDriven<Type::Prismatic>),
    };
}

} // namespace

template <>
PropertyTable<WorldSettings> propertiesOf()
{
    static const auto rows = worldRows();
    return rows;
}

template <>
PropertyTable<BodyShape> propertiesOf()
{
    static const auto rows = shapeRows();
    return rows;
}

template <>
PropertyTable<Body> propertiesOf()
{
    static const auto rows = bodyRows();
    return rows;
}

template <>
PropertyTable<Joint> propertiesOf()
{
    static const auto rows = jointRows();
    return rows;
}

} // namespace diorama
