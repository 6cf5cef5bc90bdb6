#include "core/level/blocks.h"
#include "render/runtime/box2d/physics_state.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace diorama::game {
namespace {

constexpr int kDebugCircleSides = 24;
constexpr double kDebugLineWidth = 1.5;
constexpr double kDebugAnchorSize = 4;
constexpr Color kDebugJointColor{0xff, 0x8a, 0xd8};

Color debugColorOf(const b2Fixture& fixture)
{
    const b2Body& body = *fixture.GetBody();
    if (fixture.IsSensor())
        return {0xff, 0xe0, 0x4a};
    if (body.GetType() != b2_dynamicBody)
        return body.GetType() == b2_staticBody ? Color{0x6e, 0xe6, 0x78} : Color{0x6c, 0xb6, 0xff};
    return body.IsAwake() ? Color{0xff, 0x96, 0x4b} : Color{0xb4, 0xb4, 0xb4};
}

/// One line through all of it. A circle's starts from its middle, to show how it has turned.
std::vector<b2Vec2> debugOutlineOf(const b2Shape& shape)
{
    std::vector<b2Vec2> points;
    if (shape.GetType() == b2Shape::e_circle) {
        const b2Vec2 middle = static_cast<const b2CircleShape&>(shape).m_p;
        points.push_back(middle);
        for (int side = 0; side <= kDebugCircleSides; ++side)
            points.push_back(middle +
                             shape.m_radius * b2Rot(2 * b2_pi * side / kDebugCircleSides).GetXAxis());
    } else if (shape.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        points.assign(polygon.m_vertices, polygon.m_vertices + polygon.m_count);
        points.push_back(points.front());
    } else if (shape.GetType() == b2Shape::e_chain) {
        const auto& chain = static_cast<const b2ChainShape&>(shape);
        points.assign(chain.m_vertices, chain.m_vertices + chain.m_count);
    } else {
        points = {static_cast<const b2EdgeShape&>(shape).m_vertex1,
                  static_cast<const b2EdgeShape&>(shape).m_vertex2};
    }
    return points;
}

} // namespace

void Physics::debugLines(std::vector<DebugLine>& lines) const
{
    const Solver& solver = state().solver;
    const diorama::Camera lens = state().world.lens();
    const Box view{lens.stageBox().min + lens.position, lens.stageBox().max + lens.position};
    const auto add = [&](Point from, Point to, Color color) {
        if (view.overlaps({glm::min(from, to), glm::max(from, to)}))
            lines.push_back({vectorOf(from), vectorOf(to), color});
    };
    lines.clear();
    for (const b2Body* body = native().GetBodyList(); body; body = body->GetNext()) {
        const State::Record* record = state().find(bodyOf(body));
        const Stance stance = record ? record->shown : solver.stanceOf(*body);
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture && body->IsEnabled();
             fixture = fixture->GetNext()) {
            const std::vector<b2Vec2> points = debugOutlineOf(*fixture->GetShape());
            Point last = stance(solver.toPixels(points[0]));
            for (std::size_t at = 1; at < points.size(); ++at) {
                const Point next = stance(solver.toPixels(points[at]));
                add(std::exchange(last, next), next, debugColorOf(*fixture));
            }
        }
    }
    for (const b2Joint* joint = native().GetJointList(); joint; joint = joint->GetNext()) {
        const Point first = solver.toPixels(joint->GetAnchorA());
        const Point second = solver.toPixels(joint->GetAnchorB());
        add(first, second, kDebugJointColor);
        for (const Point anchor : {first, second}) {
            for (const Point arm : {Point(1, 1), Point(1, -1)})
                add(anchor - arm * kDebugAnchorSize / lens.zoom, anchor + arm * kDebugAnchorSize / lens.zoom,
                    kDebugJointColor);
        }
    }
}

Status Physics::drawDebug()
{
    State& now = state();
    // A world of its own draws each line as a thin sprite.
    if (!now.world.overlay)
        now.world.overlay = std::make_unique<World>();
    World::State& lines = now.world.overlay->state();
    if (Level& level = lines.file.level; level.layers.empty()) {
        level.pages = {
            std::make_shared<const Page>(Page{1, 1, TextureFilter::Nearest, {255, 255, 255, 255}})};
        level.layers.emplace_back().type = LayerType::Batch;
        lines.layers.emplace_back(level.table, level.layers[0]);
        debugFrame_ = level.table.append(packFrame({0, {{0, 0}, {1, 1}}, {{0, 0}, {1, 1}}, {1, 1}}, {1, 1}));
    }
    lines.loader = now.world.loader;
    lines.camera = now.world.camera;
    lines.viewport = now.world.viewport;
    lines.pixelsPerUnit = now.world.pixelsPerUnit;

    std::vector<DebugLine> wanted;
    debugLines(wanted);
    LiveLayer& layer = lines.layers[0];
    for (; debugSlots_.size() > wanted.size(); debugSlots_.pop_back())
        layer.remove(debugSlots_.back());
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        const Point along = pointOf(wanted[at].to) - pointOf(wanted[at].from);
        if (at == debugSlots_.size())
            debugSlots_.push_back(layer.spawn({.picture = debugFrame_}));
        layer.write(debugSlots_[at], {.position = pointOf(wanted[at].from) + along / 2.0,
                                      .scale = Point(glm::length(along), kDebugLineWidth / lines.camera.zoom),
                                      .rotation = static_cast<float>(std::atan2(along.y, along.x)),
                                      .tint = std::bit_cast<diorama::Color>(wanted[at].color),
                                      .picture = debugFrame_});
    }
    return now.world.overlay->draw();
}

} // namespace diorama::game
