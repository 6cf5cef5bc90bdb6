#pragma once

#include "app/viewport/view_context.h"

class QToolButton;

namespace diorama {

/// A flat button that stands for a command.
QToolButton* actionButton(QAction* action);
/// Such buttons side by side, by command id.
QWidget* buttonRow(Workbench& workbench, const QStringList& ids);

/// The column of tools, which grows as they are added.
QWidget* createToolColumn(Viewport& viewport);
/// The chosen tool's options and hint, then snapping, the game's camera and the zoom.
QWidget* createOptionsBar(const ViewContext& context);

} // namespace diorama
