#include "app/motion/action_button.h"

#include "app/session/workbench.h"
#include "app/widgets/icons.h"

#include <QAction>
#include <QToolButton>

namespace diorama {

QToolButton* actionButton(QAction* action, const QString& text)
{
    QToolButton* button = iconButton({}, {});
    button->setObjectName(action->objectName() + ".button");
    button->setDefaultAction(action);
    if (!text.isEmpty())
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // The button takes the action's own text again whenever that changes.
    const auto label = [=] {
        button->setText(text);
        button->setAccessibleName(action->iconText());
    };
    QObject::connect(action, &QAction::changed, button, label);
    label();
    return button;
}

QToolButton* actionButton(const Workbench& workbench, const QString& id, const QString& text)
{
    return actionButton(workbench.action(id), text);
}

QToolButton* menuButton(QMenu* menu, const QString& name)
{
    QToolButton* button = iconButton("menu", name);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace diorama
