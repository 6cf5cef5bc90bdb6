#pragma once

#include "core/physics/scene_rig.h"

class b2MouseJoint;

namespace diorama {

/// Runs a scene's bodies as a game would.
class Simulation {
public:
    Simulation(const Scene& scene, const PhysicsIndex& index, const SheetFinder& sheets);
    ~Simulation();

    void step();
    double stepMilliseconds() const;
    /// Since the start.
    double milliseconds() const { return steps_ * stepMilliseconds(); }
    /// False once everything sleeps.
    bool isAwake() const;

    /// Moves the objects of the scene that it was made from, or of one that it has posed before, to where
    /// their bodies are. Joints move along and keep the limits and lengths that they had.
    void pose(Scene& scene) const;

    /// The dynamic body at a point of the world, or none.
    ObjectKey bodyAt(Point point) const;
    /// Takes hold of it. False if there is none.
    bool grab(Point point);
    void pull(Point toward);
    void letGo();
    /// Where the body is held now.
    std::optional<Point> heldPoint() const;

private:
    struct Running;

    void poseJoint(Scene& scene, std::size_t index) const;

    Scene start_;
    SceneRig rig_;
    std::unique_ptr<Running> running_;
    b2MouseJoint* hand_ = nullptr;
    std::uint32_t steps_ = 0;
};

} // namespace diorama
