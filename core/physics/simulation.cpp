#include "core/physics/simulation.h"

#include "core/level/box2d/solver.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// Box2D cannot tell places this near apart, and a file need not either.
Stance rounded(Stance stance)
{
    return {glm::round(stance.position * 1000.0) / 1000.0, stance.angle};
}

} // namespace

struct Simulation::Running {
    explicit Running(const RigWorld& world) : solver(world) {}

    /// Null while it stands where it started.
    std::optional<Stance> stanceIfMoved(std::size_t body) const
    {
        const Stance now = solver.stanceOf(*made.bodies[body]);
        return now == starts[body] ? std::nullopt : std::optional(rounded(now));
    }

    Solver solver;
    Solver::Made made;
    std::vector<Stance> starts;
};

Simulation::Simulation(const Scene& scene, const PhysicsIndex& index, const SheetFinder& sheets)
    : start_(scene), rig_(rigOf(scene, index, sheets)),
      running_(std::make_unique<Running>(rigWorldOf(worldOf(scene))))
{
    running_->made = running_->solver.add(rig_.rig);
    for (b2Body* body : running_->made.bodies) {
        body->GetUserData().pointer = running_->starts.size();
        running_->starts.push_back(running_->solver.stanceOf(*body));
    }
}

Simulation::~Simulation() = default;

void Simulation::step()
{
    running_->solver.step();
    ++steps_;
}

double Simulation::stepMilliseconds() const
{
    return running_->solver.stepMilliseconds();
}

bool Simulation::isAwake() const
{
    return std::ranges::any_of(running_->made.bodies, [](const b2Body* body) {
        return body->GetType() != b2_staticBody && body->IsAwake() && body->IsEnabled();
    });
}

void Simulation::pose(Scene& scene) const
{
    // A group comes before its members, which are then put back where their own bodies are.
    for (std::size_t index = 0; index < rig_.bodies.size(); ++index) {
        const ObjectKey key = rig_.bodies[index];
        if (const std::optional<Stance> stance = running_->stanceIfMoved(index))
            setStance(scene, key, *stance);
        else if (scene.placement(key).parent != kNoObject)
            setStance(scene, key, frameOf(start_, key).stance);
    }
    for (std::size_t index = 0; index < rig_.joints.size(); ++index)
        poseJoint(scene, index);
}

void Simulation::poseJoint(Scene& scene, std::size_t index) const
{
    const ObjectKey key = rig_.joints[index];
    const RigJoint& made = rig_.rig.joints[index];
    const BodyFrame start = frameOf(start_, key);
    const std::optional<Stance> first =
        made.bodyA == kNoRigIndex ? std::nullopt : running_->stanceIfMoved(made.bodyA);
    Stance stance = start.stance;
    if (first) {
        const Stance& before = running_->starts[made.bodyA];
        stance =
            rounded({(*first)(before.undo(stance.position)), stance.angle + first->angle - before.angle});
    }
    setStance(scene, key, stance);
    if (!first && !running_->stanceIfMoved(made.bodyB))
        return;

    Joint joint = jointOf(start_.object(key));
    const b2Joint* native = running_->made.joints[index];
    if (joint.type == JointType::Revolute && joint.limit) {
        const double turned = static_cast<const b2RevoluteJoint*>(native)->GetJointAngle() *
                              (glm::determinant(start.toWorld.axes) < 0 ? -1.0 : 1.0);
        joint.lowerAngle -= turned;
        joint.upperAngle -= turned;
    } else if (joint.type == JointType::Prismatic && joint.limit) {
        const double slid = static_cast<const b2PrismaticJoint*>(native)->GetJointTranslation() *
                            worldOf(scene).pixelsPerMetre / glm::length(start.toWorld.axes[0]);
        joint.lowerDistance -= slid;
        joint.upperDistance -= slid;
    } else if (joint.type == JointType::Distance && joint.frequency > 0) {
        joint.length = made.length / start.toWorld.magnification();
    }
    if (joint != jointOf(scene.object(key)))
        editJoint(scene.edit(key)) = joint;
}

ObjectKey Simulation::bodyAt(Point point) const
{
    std::optional<std::size_t> front;
    running_->solver.fixturesAt(point, [&](b2Fixture* fixture) {
        if (fixture->GetBody()->GetType() == b2_dynamicBody)
            front = std::max<std::size_t>(front.value_or(0), fixture->GetBody()->GetUserData().pointer);
    });
    return front ? rig_.bodies[*front] : kNoObject;
}

bool Simulation::grab(Point point)
{
    constexpr float kStrength = 1000; ///< Newtons a kilogram.
    constexpr float kSwingsPerSecond = 5;
    constexpr float kDampingRatio = 0.9F;

    letGo();
    const auto found = std::ranges::find(rig_.bodies, bodyAt(point));
    if (found == rig_.bodies.end())
        return false;
    Solver& solver = running_->solver;
    b2MouseJointDef plan;
    plan.bodyA = solver.ground();
    plan.bodyB = running_->made.bodies[found - rig_.bodies.begin()];
    plan.target = solver.toMetres(point);
    plan.maxForce = kStrength * plan.bodyB->GetMass();
    b2LinearStiffness(plan.stiffness, plan.damping, kSwingsPerSecond, kDampingRatio, plan.bodyA, plan.bodyB);
    hand_ = static_cast<b2MouseJoint*>(solver.world().CreateJoint(&plan));
    plan.bodyB->SetAwake(true);
    return true;
}

void Simulation::pull(Point toward)
{
    if (hand_)
        hand_->SetTarget(running_->solver.toMetres(toward));
}

void Simulation::letGo()
{
    if (hand_)
        running_->solver.destroy(std::exchange(hand_, nullptr));
}

std::optional<Point> Simulation::heldPoint() const
{
    return hand_ ? std::optional(running_->solver.toPixels(hand_->GetAnchorB())) : std::nullopt;
}

} // namespace diorama
