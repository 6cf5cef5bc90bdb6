#pragma once

namespace diorama {

class MainWindow;

/// The window's own commands: files, tabs, undo, the command palette, keys and help.
void installShellCommands(MainWindow& editor);

} // namespace diorama
