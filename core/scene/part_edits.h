#pragma once

#include "core/scene/scene.h"

namespace diorama {

/// Tries `change` on a copy, and calls `edit` for the value to replace only if that differs, so that what
/// stays the same stays shared. `value` may be null.
template <class T, class Change, class Edit>
void editIfChanged(const T* value, const Change& change, Edit edit)
{
    if (!value)
        return;
    T changed = *value;
    change(changed);
    if (changed != *value)
        edit() = std::move(changed);
}

/// Wherever the scene, a layer or an object has the part.
template <class Part, class Change>
void editParts(Scene& scene, const Change& change)
{
    const Scene before = scene;
    editIfChanged(before.parts.find<Part>(), change, [&]() -> Part& { return scene.parts.edit<Part>(); });
    for (const Layer& layer : before.layers()) {
        editIfChanged(layer.parts.find<Part>(), change,
                      [&]() -> Part& { return scene.editLayer(layer.key).parts.edit<Part>(); });
        layer.objects.forEach([&](ObjectKey key) {
            editIfChanged(before.object(key).details->parts.find<Part>(), change,
                          [&]() -> Part& { return scene.edit(key).details.edit().parts.edit<Part>(); });
        });
    }
}

} // namespace diorama
