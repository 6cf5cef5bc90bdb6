#pragma once

#include <QString>

namespace diorama {

class Workbench;

/// Whether it is a level of Tiled, LDtk or Phaser Editor.
bool isImportable(const QString& path);
/// Asks where the scenes should go, imports in the background, opens the first and shows the report.
void startImport(Workbench& workbench, const QString& source);

} // namespace diorama
