#include "app/shell/locations.h"

#include <QDir>
#include <QRegularExpression>

namespace diorama {

QString samplesFolder()
{
    return SOURCE_DIR "/resources/samples";
}

QStringList sampleScenes()
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(samplesFolder()).entryInfoList({"*.scene.json"}, QDir::Files, QDir::Name))
        paths.append(file.absoluteFilePath());
    return paths;
}

QString manualFolder()
{
    return SOURCE_DIR "/docs";
}

bool isSample(const QString& path)
{
    const QString folder = QFileInfo(samplesFolder()).canonicalFilePath();
    return !folder.isEmpty() && QFileInfo(path).canonicalFilePath().startsWith(folder + '/');
}

QString sceneName(const QString& path)
{
    static const QRegularExpression suffix(R"((\.scene)?\.json$)", QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(suffix);
}

bool isSceneFile(const QString& path)
{
    if (path.endsWith(".scene.json", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return path.endsWith(".json", Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
           file.open(QIODevice::ReadOnly) && file.read(4096).contains("\"diorama-scene\"");
}

} // namespace diorama
