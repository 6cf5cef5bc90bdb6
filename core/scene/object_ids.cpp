#include "core/scene/object_ids.h"

#include <random>

namespace diorama {

ObjectKey findById(const Scene& scene, ObjectId id)
{
    return findByIds(scene, {&id, 1})[id];
}

std::map<ObjectId, ObjectKey> findByIds(const Scene& scene, std::span<const ObjectId> ids)
{
    std::map<ObjectId, ObjectKey> found;
    for (const ObjectId id : ids)
        found[id] = kNoObject;
    if (found.empty())
        return found;
    for (const Layer& layer : scene.layers()) {
        layer.objects.forEach([&](ObjectKey key) {
            const ObjectId id = scene.object(key).details->id;
            if (const auto entry = id == ObjectId{} ? found.end() : found.find(id);
                entry != found.end() && entry->second == kNoObject)
                entry->second = key;
        });
    }
    return found;
}

ObjectId newObjectId()
{
    std::random_device source;
    return static_cast<ObjectId>(std::uniform_int_distribution<std::uint64_t>(1)(source));
}

ObjectId ensureId(Scene& scene, ObjectKey key)
{
    if (scene.object(key).details->id == ObjectId{})
        scene.edit(key).details.edit().id = newObjectId();
    return scene.object(key).details->id;
}

} // namespace diorama
