#include "tests/support/physics_scenes.h"

#include "core/physics/body_edits.h"

namespace diorama::test {
namespace {

Object moving(Object object, Point velocity, double gravityScale = 1)
{
    editBody(object).velocityX = velocity.x;
    editBody(object).velocityY = velocity.y;
    editBody(object).gravityScale = gravityScale;
    return object;
}

Object slippery(Object object, double restitution = 0)
{
    editBody(object).shapes[0].friction = 0;
    editBody(object).shapes[0].restitution = restitution;
    return object;
}

Object chain(const char* name, Point position, std::vector<Point> points, bool closed = false)
{
    return withBody(name, nullptr, position, BodyType::Static,
                    {{.type = BodyShapeType::Chain, .points = std::move(points), .closed = closed}});
}

void addChains(Scene& scene)
{
    put(scene, chain("rightwards", {0, 200}, {{-100, 0}, {0, 0.5}, {100, 0}}));
    put(scene, chain("leftwards", {300, 200}, {{100, 0}, {-100, 0}}));
    put(scene, crate("onRightwards", {-50, 100}));
    put(scene, crate("onLeftwards", {300, 100}));
    put(scene, moving(slippery(ball("underRightwards", {50, 300}), 0.5), {0, -200}, 0));
    put(scene, moving(crate("underLeftwards", {350, 300}), {0, -200}, 0));
    put(scene, moving(slippery(ball("atChainEnd", {560, 200}), 0.5), {-200, 0}, 0));
    put(scene, chain("pen", {900, 0}, {{0, 0}, {200, 0}, {200, 200}, {0, 200}}, true));
    put(scene, moving(slippery(ball("inPen", {1000, 100}), 1), {170, 110}, 0));
    put(scene, crate("onPen", {1000, -100}));
}

void addShapes(Scene& scene)
{
    put(scene, integerGrid("tiles", {0, 800}, {std::string(60, '1')}));
    put(scene, moving(slippery(crate("slider", {40, 789})), {250, 0}));
    put(scene,
        withBody(
            "cup", nullptr, {1500, 800}, BodyType::Static,
            {{.type = BodyShapeType::Polygon,
              .points = {
                  {-80, -60}, {-60, -60}, {-60, 0}, {60, 0}, {60, -60}, {80, -60}, {80, 20}, {-80, 20}}}}));
    put(scene, ball("inCup", {1500, 650}));
    put(scene, slab("floor", {{1800, 800}, {2600, 840}}));
    put(scene, moving(ball("roller", {1850, 779}), {150, 0}));
    Object weightless = crate("weightless", {2550, 700});
    editBody(weightless).shapes[0].density = 0;
    put(scene, weightless);
    Object lift = moving(crate("lift", {2900, 800}), {20, -30});
    editBody(lift).type = BodyType::Kinematic;
    put(scene, lift);
    put(scene, crate("lifted", {2900, 779}));
    Object sleeper = crate("sleeper", {3100, 800});
    editBody(sleeper).awake = false;
    put(scene, sleeper);
}

void addJoints(Scene& scene)
{
    double x = 0;
    const auto hang = [&](const char* name, JointType type, Point reach,
                          const std::function<void(Joint&)>& tune) {
        const Point anchor(x += 400, 1500);
        const Point position = anchor + (type == JointType::Prismatic ? Point(0) : reach);
        const ObjectKey joint = addJoint(scene, {type, kNoObject, put(scene, crate(name, position)), anchor,
                                                 anchor + reach + Point(5, 0)});
        scene.edit(joint).details.edit().name = std::string(name) + "Joint";
        tune(editJoint(scene.edit(joint)));
    };
    hang("pendulum", JointType::Revolute, {60, 60}, [](Joint&) {});
    hang("limited", JointType::Revolute, {60, 0}, [](Joint& joint) { joint.limit = true; });
    hang("wheel", JointType::Revolute, {30, 0}, [](Joint& joint) { joint.motor = true; });
    hang("weakWheel", JointType::Revolute, {30, 0}, [](Joint& joint) {
        joint.motor = true;
        joint.turnSpeed = -2;
        joint.maxTorque = 2;
    });
    hang("rod", JointType::Distance, {20, 90}, [](Joint&) {});
    hang("spring", JointType::Distance, {10, 90}, [](Joint& joint) {
        joint.frequency = 1.5;
        joint.length = 120;
    });
    hang("slide", JointType::Prismatic, {80, 60}, [](Joint&) {});
    hang("piston", JointType::Prismatic, {0, -300}, [](Joint& joint) {
        joint.motor = true;
        joint.slideSpeed = 50;
    });
    hang("weakPiston", JointType::Prismatic, {300, 0}, [](Joint& joint) {
        joint.motor = true;
        joint.maxForce = 0.1;
    });
    hang("catapult", JointType::Revolute, {-80, 0}, [](Joint& joint) {
        joint.limit = joint.motor = true;
        joint.lowerAngle = 0;
        joint.upperAngle = 0.9;
        joint.turnSpeed = 7;
    });
    put(scene, ball("shot", {x - 80, 1469}));
    hang("welded", JointType::Weld, {40, 0}, [](Joint&) {});
    hang("bendy", JointType::Weld, {30, 0}, [](Joint& joint) { joint.frequency = 4; });
}

} // namespace

Object withBody(const char* name, const char* frame, Point position, BodyType type,
                std::vector<BodyShape> shapes)
{
    Object object{.x = position.x,
                  .y = position.y,
                  .frame = frame ? frame : "",
                  .type = frame ? ObjectType::Sprite : ObjectType::Body};
    object.details.edit().name = name;
    editBody(object) = {.type = type, .shapes = std::move(shapes)};
    return object;
}

Object crate(const char* name, Point position)
{
    return withBody(name, "block", position, BodyType::Dynamic, {{.width = 40, .height = 20}});
}

Object ball(const char* name, Point position)
{
    return withBody(name, "ring", position, BodyType::Dynamic,
                    {{.type = BodyShapeType::Circle, .radius = 20}});
}

Object slab(const char* name, const Box& box)
{
    return withBody(name, nullptr, box.center(), BodyType::Static,
                    {{.width = box.size().x, .height = box.size().y}});
}

Object integerGrid(const char* name, Point position, const std::vector<std::string>& rows)
{
    Object object = withBody(name, nullptr, position, BodyType::Static, {{.type = BodyShapeType::Tiles}});
    object.type = ObjectType::Tiles;
    TileLayer& layer = editTileLayer(object);
    layer.content = CellContent::Integers;
    layer.cellWidth = layer.cellHeight = 20;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            layer.cells.set({x, y}, Tile::ofValue(rows[y][x] - '0'));
    }
    return object;
}

Scene obstacleCourse(const ToyArt& art)
{
    Scene scene = art.scene();
    scene.parts.edit<WorldSettings>() = {.gravityY = 600, .pixelsPerMetre = 40};
    addChains(scene);
    addShapes(scene);
    addJoints(scene);
    return scene;
}

} // namespace diorama::test
