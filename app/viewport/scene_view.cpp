#include "app/viewport/scene_view.h"

#include <QWidget>

namespace diorama {

QWidget* createSceneView(Workbench&)
{
    return new QWidget;
}

} // namespace diorama
