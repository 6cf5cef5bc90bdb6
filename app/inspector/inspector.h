#pragma once

class QVBoxLayout;

namespace diorama {

class Workbench;

/// The panel that edits the selection, or else the active layer and the scene's view. Returns the layout that
/// other features add their sections to.
QVBoxLayout* installInspector(Workbench& workbench);

} // namespace diorama
