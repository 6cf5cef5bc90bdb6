#include "app/widgets/scene_form.h"

namespace diorama {

void followWorkbench(PropertyForm& form, Workbench& workbench)
{
    QObject::connect(&workbench, &Workbench::currentChanged, &form, &PropertyForm::refresh);
    QObject::connect(&workbench, &Workbench::activeLayerChanged, &form, &PropertyForm::refresh);
    QObject::connect(&workbench, &Workbench::sceneChanged, &form, [&form](const Changes& changes) {
        if (changes.scene() || changes.selection)
            form.refresh();
    });
    QObject::connect(&form, &PropertyForm::animationStarted, &workbench, [&workbench] {
        if (OpenScene* open = workbench.current())
            open->clock().setPlaying(true);
    });
}

} // namespace diorama
