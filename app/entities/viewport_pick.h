#pragma once

#include "app/entities/object_picker.h"

namespace diorama {

/// The next click on an accepted object in the viewport calls `picked`, and leaves the selection alone.
/// Escape, another selection or the end of `asker` calls it off.
void pickInViewport(Workbench& workbench, QWidget* asker, ObjectPicker::Filter accepts,
                    std::function<void(ObjectKey)> picked);

} // namespace diorama
