#pragma once

class QWidget;

namespace diorama {

class ShapeFocus;
class Workbench;

// Each shows and hides itself as the selection changes.

QWidget* createBodySection(Workbench& workbench, ShapeFocus& focus);
/// A button for objects that could have a body.
QWidget* createAddBodySection(Workbench& workbench);
QWidget* createJointSection(Workbench& workbench);
QWidget* createWorldSection(Workbench& workbench);

} // namespace diorama
