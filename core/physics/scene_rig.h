#pragma once

#include "core/physics/physics_index.h"

namespace diorama {

struct SceneRig {
    Rig rig; ///< Without sprites and links, which only an export needs.
    std::vector<ObjectKey> bodies;
    std::vector<ObjectKey> joints;
};

/// The object's own, or failing that the nearest group's.
const std::string& bodyNameOf(const Scene& scene, ObjectKey key);
RigWorld rigWorldOf(const WorldSettings& world);

/// Leaves out what the index lists as a problem. `takes` chooses among the objects; empty takes all.
SceneRig rigOf(const Scene& scene, const PhysicsIndex& index, const SheetFinder& sheets,
               const std::function<bool(ObjectKey)>& takes = {});

/// Where a sound joint holds its second body, in the world.
Point secondAnchorOf(const Scene& scene, const PhysicsIndex& index, ObjectKey joint);

} // namespace diorama
