#pragma once

#include <QString>

class QAction;
class QMenu;
class QToolButton;

namespace diorama {

class Workbench;

/// A flat button, named as the action is with ".button" added. It shows `text` beside its icon.
QToolButton* actionButton(QAction* action, const QString& text = {});
QToolButton* actionButton(const Workbench& workbench, const QString& id, const QString& text = {});

/// Opens `menu`. `name` is its tooltip.
QToolButton* menuButton(QMenu* menu, const QString& name);

} // namespace diorama
