#pragma once

#include "core/scene/scene.h"

namespace diorama {

/// The first object in draw order that has the id, or none. Costs the scene's size.
ObjectKey findById(const Scene& scene, ObjectId id);
/// Random, and never zero.
ObjectId newObjectId();
/// The object's id, which it is given now if it has none.
ObjectId ensureId(Scene& scene, ObjectKey key);

} // namespace diorama
