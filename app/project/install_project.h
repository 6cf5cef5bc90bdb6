#pragma once

class QString;

namespace diorama {

class MainWindow;
class Workbench;

void installProject(MainWindow& editor);
/// Shows it in its panel, and opens the scene that was last open in it, or else its first.
void openProject(Workbench& workbench, const QString& path);

} // namespace diorama
