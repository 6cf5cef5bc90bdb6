#pragma once

// What makes Box2D 2.4's joints move as 2.3's do. Call each before a step.

#include <box2d/box2d.h>

#include <vector>

namespace diorama {

/// 2.4 wants a stiffness, which 2.3 works out at each step from the mass that the spring then feels. For a
/// distance or a weld joint.
void tuneSpring(b2Joint& joint, float frequency, float dampingRatio);

/// 2.4 brakes a joint as it comes to its limit, and lets a long arm sink past it and bounce. 2.3 stops it
/// dead in the step after it has passed, which sends a catapult's shot elsewhere. One of these must last for
/// the step.
class LateLimits {
public:
    explicit LateLimits(b2World& world);
    LateLimits(const LateLimits&) = delete;
    LateLimits& operator=(const LateLimits&) = delete;
    ~LateLimits();

private:
    std::vector<b2RevoluteJoint*> hinges_;
    std::vector<b2PrismaticJoint*> sliders_;
};

} // namespace diorama
