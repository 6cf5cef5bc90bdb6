#include "core/physics/body_rig.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

bool mirrors(const Object& object)
{
    return (object.scaleX < 0) != (object.scaleY < 0);
}

bool areSquare(Point first, Point second)
{
    return std::abs(glm::dot(first, second)) <= 1e-6 * glm::length(first) * glm::length(second);
}

std::uint32_t countOf(const auto& items)
{
    return static_cast<std::uint32_t>(items.size());
}

/// Turns outlines in an object's own coordinates into fixtures.
class FixtureMaker {
public:
    FixtureMaker(Rig& rig, const glm::dmat2& stretch, double pixelsPerMetre)
        : rig_(rig), stretch_(stretch), pixelsPerMetre_(pixelsPerMetre)
    {
    }

    /// False if its edges cross.
    bool addSolid(std::span<const Point> outline)
    {
        const Ring ring = prepared(outline, true);
        if (!isSimple(ring))
            return false;
        if (ring.size() == 4 && areSquare(ring[1] - ring[0], ring[2] - ring[1]) &&
            glm::distance(ring[0] + ring[2], ring[1] + ring[3]) < 1e-4) {
            const Point across = ring[1] - ring[0];
            add(FixtureForm::Box,
                {(ring[0] + ring[2]) / 2.0, Point(glm::length(across), glm::distance(ring[1], ring[2])) / 2.0,
                 Point(std::atan2(across.y, across.x), 0)});
        } else if (ring.size() > 2) {
            for (const Ring& piece : splitConvex(ring))
                add(FixtureForm::Polygon, tidied(piece, true, leastEdgeOf(piece)));
        }
        return true;
    }

    void addChain(std::span<const Point> outline, bool closed)
    {
        std::vector<Point> points = prepared(outline, closed);
        if (!closed && points.size() > 3 &&
            glm::distance(points.front(), points.back()) < leastEdgeOf(points))
            return addChain(outline, true);
        add(closed && points.size() > 2 ? FixtureForm::Loop : FixtureForm::Chain, points);
    }

    /// One that is stretched more one way than the other becomes a polygon.
    void addCircle(const BodyShape& circle)
    {
        const double wide = glm::length(stretch_[0]);
        const double high = glm::length(stretch_[1]);
        if (areSquare(stretch_[0], stretch_[1]) && std::abs(wide - high) <= 0.01 * wide)
            add(FixtureForm::Circle,
                {stretch_ * Point(circle.x, circle.y), {circle.radius * (wide + high) / 2, 0}});
        else
            addSolid(outlineOf(circle));
    }

private:
    double leastEdgeOf(std::span<const Point> points) const
    {
        double reach = 0;
        for (const Point point : points)
            reach = std::max(reach, glm::length(point));
        return leastEdge(reach, pixelsPerMetre_);
    }

    std::vector<Point> prepared(std::span<const Point> outline, bool closed) const
    {
        std::vector<Point> points(outline.size());
        std::ranges::transform(outline, points.begin(), [&](Point point) { return stretch_ * point; });
        return tidied(points, closed, leastEdgeOf(points));
    }

    /// Leaves out a sliver.
    void add(FixtureForm form, const std::vector<Point>& points)
    {
        const std::vector<glm::vec2> single(points.begin(), points.end());
        if (!isSoundFixture(form, single, static_cast<float>(pixelsPerMetre_)))
            return;
        rig_.fixtures.push_back({form, {countOf(rig_.points), countOf(single)}});
        rig_.points.insert(rig_.points.end(), single.begin(), single.end());
    }

    Rig& rig_;
    glm::dmat2 stretch_;
    double pixelsPerMetre_;
};

void addTiles(FixtureMaker& maker, const Scene& scene, const Object& object, const BodyShape& shape,
              const SheetFinder& sheets)
{
    const bool needsInside = shape.sensor || bodyOf(object)->type == BodyType::Dynamic;
    const TileSolids solids = tileSolids(scene, tileLayerOf(object), shape, sheets,
                                         needsInside ? TileMerging::Pieces : TileMerging::Outlines);
    for (const Ring& ring : solids.rings) {
        if (!needsInside || !maker.addSolid(ring))
            maker.addChain(ring, true);
    }
    for (const std::vector<Point>& line : solids.lines)
        maker.addChain(line, false);
}

/// Why it makes nothing, if that is a fault.
std::optional<Text> addFixtures(Rig& rig, FixtureMaker& maker, const Scene& scene, const Object& object,
                                const BodyShape& shape, const SheetFinder& sheets)
{
    const std::size_t before = rig.fixtures.size();
    switch (shape.type) {
    case BodyShapeType::Tiles:
        if (object.type != ObjectType::Tiles)
            return Text::tr("only a tile layer or an integer grid has solid tiles");
        if (sheets)
            addTiles(maker, scene, object, shape, sheets);
        return std::nullopt;
    case BodyShapeType::Circle: maker.addCircle(shape); break;
    case BodyShapeType::Chain:
        if (shape.points.size() < 2 || shape.points.size() > kMaxChainPoints)
            return Text::tr("a chain needs 2 to %1 points").arg(kMaxChainPoints);
        maker.addChain(shape.points, shape.closed);
        break;
    case BodyShapeType::Polygon:
        if (shape.points.size() < 3 || shape.points.size() > kMaxPolygonPoints)
            return Text::tr("a polygon needs 3 to %1 points").arg(kMaxPolygonPoints);
        [[fallthrough]];
    default:
        if (!maker.addSolid(outlineOf(shape)))
            return Text::tr("the edges of this polygon cross");
    }
    if (rig.fixtures.size() > before)
        return std::nullopt;
    return Text::tr("this shape is too small or too thin for Box2D, at %1 pixels to a metre")
        .arg(worldOf(scene).pixelsPerMetre);
}

std::uint32_t flagsOf(const Body& body)
{
    const auto flag = [](bool set, RigBody::Flag value) { return set ? value : 0U; };
    const bool dynamic = body.type == BodyType::Dynamic;
    return flag(dynamic && body.fixedRotation, RigBody::FixedRotation) |
           flag(dynamic && body.bullet, RigBody::Bullet) |
           flag(!dynamic || body.canSleep, RigBody::CanSleep) |
           flag(!dynamic || body.awake || !body.canSleep, RigBody::Awake) |
           flag(body.enabled, RigBody::Enabled);
}

} // namespace

bool canHaveBody(const Object& object)
{
    return object.type != ObjectType::Scatter && object.type != ObjectType::Joint;
}

BodyFrame frameOf(const Scene& scene, ObjectKey key)
{
    const Object& object = scene.object(key);
    const Space space = spaceAround(scene, key);
    BodyFrame frame{space.toWorld * placeOf(scene, scene.placement(key).layer, object),
                    {},
                    space.scroll * scrollOf(object)};
    frame.stance = {frame.toWorld.origin, object.rotation};
    for (ObjectKey up = scene.placement(key).parent; up != kNoObject; up = scene.placement(up).parent)
        frame.stance.angle =
            scene.object(up).rotation + (mirrors(scene.object(up)) ? -1 : 1) * frame.stance.angle;
    return frame;
}

void setStance(Scene& scene, ObjectKey key, const Stance& stance)
{
    const BodyFrame now = frameOf(scene, key);
    if (now.stance == stance)
        return;
    const Affine toParent = spaceAround(scene, key).toWorld.inverse();
    const Point position = toParent(stance.position);
    Object& object = scene.edit(key);
    object.x = position.x;
    object.y = position.y;
    const double turn = (stance.angle - now.stance.angle) * (glm::determinant(toParent.axes) < 0 ? -1 : 1);
    object.rotation = static_cast<float>(std::remainder(object.rotation + turn, 2 * std::numbers::pi));
}

std::vector<Point> outlineOf(const BodyShape& shape, int circleSides)
{
    if (shape.type == BodyShapeType::Circle)
        return ellipseRing({shape.x, shape.y}, Point(shape.radius), circleSides);
    if (shape.type == BodyShapeType::Polygon || shape.type == BodyShapeType::Chain)
        return shape.points;
    if (shape.type == BodyShapeType::Tiles)
        return {};
    const Affine place = shape.type == BodyShapeType::Box
                             ? Affine{}
                             : Affine::shift({shape.x, shape.y}) * Affine::turnAndScale(shape.rotation);
    const Point half = Point(shape.width, shape.height) / 2.0;
    return {place(-half), place(Point(half.x, -half.y)), place(half), place(Point(-half.x, half.y))};
}

Box boundsOf(const Body& body)
{
    Box box;
    for (const BodyShape& shape : body.shapes) {
        for (const Point point : outlineOf(shape, 4))
            box.add(point);
    }
    return box;
}

std::vector<Error> addBody(Rig& rig, const Scene& scene, ObjectKey key, const SheetFinder& sheets)
{
    const Object& object = scene.object(key);
    const Body& body = *bodyOf(object);
    const BodyFrame frame = frameOf(scene, key);
    const auto moving = [&](double speed) {
        return body.type == BodyType::Static ? 0 : static_cast<float>(speed);
    };
    RigBody made{.x = frame.stance.position.x,
                 .y = frame.stance.position.y,
                 .angle = static_cast<float>(frame.stance.angle),
                 .velocityX = moving(body.velocityX),
                 .velocityY = moving(body.velocityY),
                 .angularVelocity = moving(body.angularVelocity),
                 .linearDamping = static_cast<float>(body.linearDamping),
                 .angularDamping = static_cast<float>(body.angularDamping),
                 .gravityScale = static_cast<float>(body.gravityScale),
                 .type = static_cast<RigBody::Type>(body.type),
                 .flags = flagsOf(body),
                 .shapes = {countOf(rig.shapes), 0}};

    std::vector<Error> errors;
    FixtureMaker maker(rig, frame.stretch(), worldOf(scene).pixelsPerMetre);
    for (std::size_t index = 0; index < body.shapes.size(); ++index) {
        const BodyShape& shape = body.shapes[index];
        const std::uint32_t first = countOf(rig.fixtures);
        if (std::optional<Text> fault = addFixtures(rig, maker, scene, object, shape, sheets))
            errors.push_back({.path = "/body/shapes/" + std::to_string(index), .message = std::move(*fault)});
        rig.shapes.push_back({rig.addText(shape.name),
                              {first, countOf(rig.fixtures) - first},
                              static_cast<float>(shape.density),
                              static_cast<float>(shape.friction),
                              static_cast<float>(shape.restitution),
                              static_cast<std::uint16_t>(shape.category),
                              static_cast<std::uint16_t>(shape.mask),
                              static_cast<std::int16_t>(shape.group),
                              shape.sensor});
        ++made.shapes.count;
    }

    const auto refuse = [&](Text message) {
        errors.push_back({.path = "/body", .message = std::move(message)});
        made = {.shapes = {countOf(rig.shapes), 0}};
    };
    if (!canHaveBody(object))
        refuse(Text::tr("a scatter or a joint cannot have a body"));
    else if (glm::length(frame.stance.position) > 1e10)
        refuse(Text::tr("this body lies too far out for Box2D"));
    else if (body.type == BodyType::Dynamic && !keepsInertia(rig, made.shapes))
        refuse(Text::tr("the shapes of this dynamic body lie too far from its position for their size"));
    rig.bodies.push_back(made);
    return errors;
}

} // namespace diorama
