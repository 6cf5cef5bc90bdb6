#pragma once

#include "core/scene/scene.h"

namespace diorama {

/// The first object in draw order that has the id, or none. Costs the scene's size.
ObjectKey findById(const Scene& scene, ObjectId id);
/// The same for many ids in one search. Each is in the result.
std::map<ObjectId, ObjectKey> findByIds(const Scene& scene, std::span<const ObjectId> ids);
/// Random, and never zero.
ObjectId newObjectId();
/// The object's id, which it is given now if it has none.
ObjectId ensureId(Scene& scene, ObjectKey key);

} // namespace diorama
