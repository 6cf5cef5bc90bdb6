#include "core/scene/object_ids.h"

#include <random>

namespace diorama {

ObjectKey findById(const Scene& scene, ObjectId id)
{
    ObjectKey found{};
    for (const Layer& layer : scene.layers()) {
        layer.objects.forEach([&](ObjectKey key) {
            if (found == kNoObject && id != ObjectId{} && scene.object(key).details->id == id)
                found = key;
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
