#pragma once

// Making prefabs out of objects, and objects out of instances.

#include "core/prefab/prefab.h"

namespace diorama {

/// What a prefab's file would hold if `root`, a group that has an id, became its root. From an
/// instance that makes a variant. References to objects outside it are cleared.
Scene prefabSceneOf(const Scene& scene, ObjectKey root);
/// Turns that group into an instance of the prefab that was made from it. References to what it holds follow.
void linkToPrefab(Scene& scene, ObjectKey root, const std::shared_ptr<const Prefab>& prefab);

/// Makes it a plain group. Instances nested in it stay instances.
void unpack(Scene& scene, ObjectKey instance);

} // namespace diorama
