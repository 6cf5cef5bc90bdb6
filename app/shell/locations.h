#pragma once

#include <QStringList>

namespace diorama {

QString samplesFolder();
QStringList sampleScenes();
QString manualFolder();
QString recoveryFolder();
bool isSample(const QString& path);
/// For an installed sample, its copy among the user's documents, made with its art where that is absent. For
/// any other file, or if no copy can be made, `path` itself.
QString ownCopyOf(const QString& path);
/// "forest" for "levels/forest.scene.json".
QString sceneName(const QString& path);
/// By its name, or failing that by how it begins.
bool isSceneFile(const QString& path);

} // namespace diorama
