#pragma once

#include <QString>

class QAction;
class QToolButton;

namespace diorama {

class Workbench;

/// A flat button, named as the action is with ".button" added. It shows `text` beside its icon.
QToolButton* actionButton(QAction* action, const QString& text = {});
QToolButton* actionButton(const Workbench& workbench, const QString& id, const QString& text = {});

} // namespace diorama
