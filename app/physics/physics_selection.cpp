#include "app/physics/physics_selection.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "core/edit/transform.h"
#include "core/motion/frame_art.h"
#include "core/physics/body_edits.h"

namespace diorama {

ObjectKey soleObject(const OpenScene& open)
{
    const Selection& selection = open.selection();
    return selection.size() == 1 && selection.instances().empty() ? selection.objects().front() : kNoObject;
}

std::vector<ObjectKey> selectedBodies(const OpenScene& open)
{
    const auto& bodies = physicsOf(open.level()).bodies();
    std::vector<ObjectKey> keys;
    if (open.selection().size() < bodies.size()) {
        std::ranges::copy_if(open.selection().objects(), std::back_inserter(keys),
                             [&](ObjectKey key) { return bodies.contains(key); });
        return keys;
    }
    for (const auto& [key, entry] : bodies) {
        if (open.selection().contains(key))
            keys.push_back(key);
    }
    return keys;
}

bool canReshape(const Scene& scene, ObjectKey key)
{
    return !isLocked(scene, key) && !isHidden(scene, key);
}

std::vector<ObjectKey> bodiesAt(OpenScene& open, Point stage)
{
    const Scene& scene = open.scene();
    const auto shows = soloFilter(open);
    std::vector<ObjectKey> keys = bodiesHolding(scene, physicsOf(open.level()), stage, open.camera().position,
                                                marks::kReach / open.camera().zoom);
    std::erase_if(keys, [&](ObjectKey key) { return !canReshape(scene, key) || (shows && !shows(key)); });
    std::ranges::sort(keys, std::greater(), [&](ObjectKey key) {
        return std::pair(scene.layerIndex(scene.placement(key).layer), scene.placement(key).order);
    });
    return keys;
}

SheetFinder sheetsOf(const OpenScene& open)
{
    return [&open](Symbol texture) { return sheetOf(open.scene(), *open.art(), texture).get(); };
}

} // namespace diorama
