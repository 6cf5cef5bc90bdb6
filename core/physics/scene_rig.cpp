#include "core/physics/scene_rig.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

void sortInDrawOrder(const Scene& scene, std::vector<ObjectKey>& keys)
{
    std::ranges::sort(keys, {}, [&](ObjectKey key) {
        return std::pair(scene.layerIndex(scene.placement(key).layer), scene.placement(key).order);
    });
}

RigJoint rigJointOf(const Scene& scene, const PhysicsIndex& index, ObjectKey key)
{
    const Joint& joint = jointOf(scene.object(key));
    const Affine toWorld = frameOf(scene, key).toWorld;
    const Point end = secondAnchorOf(scene, index, key);
    RigJoint made{.type = static_cast<RigJoint::Type>(joint.type),
                  .flags = joint.collide ? RigJoint::Collide : 0U,
                  .anchorA = toWorld.origin,
                  .anchorB = end};
    if (joint.type == JointType::Distance || joint.type == JointType::Weld) {
        const double length =
            joint.length ? *joint.length * toWorld.magnification() : glm::distance(toWorld.origin, end);
        made.length = static_cast<float>(std::max(length, leastEdge(0, worldOf(scene).pixelsPerMetre)));
        made.frequency = static_cast<float>(joint.frequency);
        made.dampingRatio = static_cast<float>(joint.dampingRatio);
        return made;
    }

    const bool turns = joint.type == JointType::Revolute;
    // A mirror turns a hinge the other way, and a scale lengthens a slide.
    const double factor = !turns ? glm::length(toWorld.axes[0]) : glm::determinant(toWorld.axes) < 0 ? -1 : 1;
    const Point range = (turns ? Point(joint.lowerAngle, joint.upperAngle)
                               : Point(joint.lowerDistance, joint.upperDistance)) *
                        factor;
    made.flags |= (joint.limit ? RigJoint::Limit : 0U) | (joint.motor ? RigJoint::Motor : 0U);
    made.axis = glm::normalize(toWorld.axes[0]);
    made.lower = static_cast<float>(std::min(range.x, range.y));
    made.upper = static_cast<float>(std::max(range.x, range.y));
    made.speed = static_cast<float>((turns ? joint.turnSpeed : joint.slideSpeed) * factor);
    made.effort = static_cast<float>(turns ? joint.maxTorque : joint.maxForce);
    return made;
}

} // namespace

const std::string& bodyNameOf(const Scene& scene, ObjectKey key)
{
    while (scene.object(key).details->name.empty() && scene.placement(key).parent != kNoObject)
        key = scene.placement(key).parent;
    return scene.object(key).details->name;
}

RigWorld rigWorldOf(const WorldSettings& world)
{
    return {static_cast<float>(world.gravityX),
            static_cast<float>(world.gravityY),
            static_cast<float>(world.pixelsPerMetre),
            static_cast<std::uint32_t>(world.stepsPerSecond),
            static_cast<std::uint32_t>(world.velocityIterations),
            static_cast<std::uint32_t>(world.positionIterations)};
}

Point secondAnchorOf(const Scene& scene, const PhysicsIndex& index, ObjectKey key)
{
    const Joint& joint = jointOf(scene.object(key));
    return joint.type == JointType::Distance
               ? frameOf(scene, index.bodyWith(joint.bodyB)).toWorld(Point(joint.endX, joint.endY))
               : frameOf(scene, key).toWorld.origin;
}

SceneRig rigOf(const Scene& scene, const PhysicsIndex& index, const SheetFinder& sheets,
               const std::function<bool(ObjectKey)>& takes)
{
    SceneRig made;
    for (const auto& [key, entry] : index.bodies()) {
        if (!takes || takes(key))
            made.bodies.push_back(key);
    }
    sortInDrawOrder(scene, made.bodies);
    std::unordered_map<ObjectKey, std::uint32_t> places{{kNoObject, kNoRigIndex}};
    for (const ObjectKey key : made.bodies) {
        places[key] = static_cast<std::uint32_t>(made.rig.bodies.size());
        addBody(made.rig, scene, key, sheets);
        made.rig.bodies.back().name = made.rig.addText(bodyNameOf(scene, key));
    }

    std::ranges::copy_if(index.joints(), std::back_inserter(made.joints), [&](ObjectKey key) {
        const Joint& joint = jointOf(scene.object(key));
        return (!takes || takes(key)) && !index.faultOfJoint(scene, key) &&
               places.contains(index.bodyWith(joint.bodyA)) && places.contains(index.bodyWith(joint.bodyB));
    });
    sortInDrawOrder(scene, made.joints);
    for (const ObjectKey key : made.joints) {
        RigJoint& joint = made.rig.joints.emplace_back(rigJointOf(scene, index, key));
        joint.name = made.rig.addText(scene.object(key).details->name);
        joint.bodyA = places[index.bodyWith(jointOf(scene.object(key)).bodyA)];
        joint.bodyB = places[index.bodyWith(jointOf(scene.object(key)).bodyB)];
    }
    return made;
}

} // namespace diorama
