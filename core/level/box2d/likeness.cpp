#include "core/level/box2d/likeness.h"

#include <cmath>

namespace diorama {
namespace {

/// How readily a body gives way.
struct Yield {
    explicit Yield(const b2Body& body) : moving(body.GetMass() > 0 ? 1 / body.GetMass() : 0)
    {
        const float inertia = body.GetInertia() - body.GetMass() * body.GetLocalCenter().LengthSquared();
        turning = inertia > 0 && !body.IsFixedRotation() ? 1 / inertia : 0;
    }

    float moving;
    float turning;
};

float yieldAlong(const b2Body& body, b2Vec2 point, b2Vec2 direction)
{
    const float lever = b2Cross(point - body.GetWorldCenter(), direction);
    return Yield(body).moving + Yield(body).turning * lever * lever;
}

/// One at rest is left alone, since the change would keep it awake.
template <class Limited>
void liftLimitIfFree(Limited& joint, float place, float slop, float restingSpeed,
                     std::vector<Limited*>& lifted)
{
    if (joint.IsLimitEnabled() && place > joint.GetLowerLimit() && place < joint.GetUpperLimit() &&
        joint.GetUpperLimit() - joint.GetLowerLimit() >= 2 * slop &&
        std::abs(joint.GetJointSpeed()) > restingSpeed) {
        joint.EnableLimit(false);
        lifted.push_back(&joint);
    }
}

/// Box2D starts each step from the last one's impulses, and has no call to drop those of one joint.
struct HingeImpulses : b2RevoluteJoint {
    static void drop(b2RevoluteJoint& hinge)
    {
        (hinge.*&HingeImpulses::m_impulse).SetZero();
        hinge.*& HingeImpulses::m_motorImpulse = 0;
    }
};

/// Gives the impulse that stops both the turn and the parting of the anchors.
void stopIfPastLimit(b2RevoluteJoint& hinge)
{
    const float speed = hinge.GetJointSpeed();
    const bool past = speed > 0 ? hinge.GetJointAngle() >= hinge.GetUpperLimit()
                                : hinge.GetJointAngle() <= hinge.GetLowerLimit();
    if (!hinge.IsLimitEnabled() || !past || std::abs(speed) <= b2_angularSleepTolerance)
        return;
    b2Body& first = *hinge.GetBodyA();
    b2Body& second = *hinge.GetBodyB();
    b2Mat33 response;
    response.SetZero();
    const auto add = [&](const b2Body& body, b2Vec2 anchor) {
        const Yield yield(body);
        const b2Vec2 arm = anchor - body.GetWorldCenter();
        const b2Vec3 swing(-arm.y, arm.x, 1);
        response.ex += yield.turning * swing.x * swing + b2Vec3(yield.moving, 0, 0);
        response.ey += yield.turning * swing.y * swing + b2Vec3(0, yield.moving, 0);
        response.ez += yield.turning * swing;
    };
    add(first, hinge.GetAnchorA());
    add(second, hinge.GetAnchorB());
    const b2Vec2 parting = second.GetLinearVelocityFromWorldPoint(hinge.GetAnchorB()) -
                           first.GetLinearVelocityFromWorldPoint(hinge.GetAnchorA());
    const b2Vec3 impulse = response.Solve33({parting.x, parting.y, speed});
    first.ApplyLinearImpulse({impulse.x, impulse.y}, hinge.GetAnchorA(), false);
    first.ApplyAngularImpulse(impulse.z, false);
    second.ApplyLinearImpulse({-impulse.x, -impulse.y}, hinge.GetAnchorB(), false);
    second.ApplyAngularImpulse(-impulse.z, false);
    if (constexpr float kHardStop = 1; std::abs(speed) > kHardStop)
        HingeImpulses::drop(hinge);
}

} // namespace

void tuneSpring(b2Joint& joint, float frequency, float dampingRatio)
{
    const auto set = [&](auto& spring, float yield) {
        const float mass = yield > 0 ? 1 / yield : 0;
        const float pace = 2 * b2_pi * frequency;
        spring.SetStiffness(mass * pace * pace);
        spring.SetDamping(2 * mass * dampingRatio * pace);
    };
    const b2Body& first = *joint.GetBodyA();
    const b2Body& second = *joint.GetBodyB();
    if (joint.GetType() == e_distanceJoint) {
        b2Vec2 direction = joint.GetAnchorB() - joint.GetAnchorA();
        direction.Normalize();
        set(static_cast<b2DistanceJoint&>(joint), yieldAlong(first, joint.GetAnchorA(), direction) +
                                                      yieldAlong(second, joint.GetAnchorB(), direction));
    } else if (joint.GetType() == e_weldJoint) {
        set(static_cast<b2WeldJoint&>(joint), Yield(first).turning + Yield(second).turning);
    }
}

LateLimits::LateLimits(b2World& world)
{
    for (b2Joint* joint = world.GetJointList(); joint; joint = joint->GetNext()) {
        if (joint->GetType() == e_revoluteJoint) {
            auto& hinge = static_cast<b2RevoluteJoint&>(*joint);
            stopIfPastLimit(hinge);
            liftLimitIfFree(hinge, hinge.GetJointAngle(), b2_angularSlop, b2_angularSleepTolerance, hinges_);
        } else if (joint->GetType() == e_prismaticJoint) {
            auto& slider = static_cast<b2PrismaticJoint&>(*joint);
            liftLimitIfFree(slider, slider.GetJointTranslation(), b2_linearSlop, b2_linearSleepTolerance,
                            sliders_);
        }
    }
}

LateLimits::~LateLimits()
{
    for (b2RevoluteJoint* hinge : hinges_)
        hinge->EnableLimit(true);
    for (b2PrismaticJoint* slider : sliders_)
        slider->EnableLimit(true);
}

} // namespace diorama
