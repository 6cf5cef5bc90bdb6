#pragma once

#include <QStringList>

namespace diorama {

QString samplesFolder();
QStringList sampleScenes();
QString manualFolder();
bool isSample(const QString& path);
/// "forest" for "levels/forest.scene.json".
QString sceneName(const QString& path);
/// By its name, or failing that by how it begins.
bool isSceneFile(const QString& path);

} // namespace diorama
