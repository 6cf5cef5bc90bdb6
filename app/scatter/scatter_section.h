#pragma once

class QWidget;

namespace diorama {

class Workbench;

/// The inspector's rows for the rules of the selected scatters, and its buttons for selected instances. The
/// scatter commands must exist already.
QWidget* createScatterSection(Workbench& workbench);

} // namespace diorama
