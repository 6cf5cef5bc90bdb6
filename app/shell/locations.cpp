#include "app/shell/locations.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace diorama {

namespace {

/// Beside the program in a build folder, and above it once installed.
QString dataFolder(const QString& name)
{
    const QDir program(QCoreApplication::applicationDirPath());
    const QString beside = program.filePath("share/diorama/" + name);
    return QFileInfo::exists(beside) ? beside : QDir::cleanPath(program.filePath("../share/diorama/" + name));
}

/// A build folder only links to the checkout's.
bool samplesAreInstalled()
{
    return !QFileInfo(dataFolder("samples")).isSymLink();
}

} // namespace

QString samplesFolder()
{
    return QFileInfo(dataFolder("samples")).canonicalFilePath();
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
    return QFileInfo(dataFolder("manual")).canonicalFilePath();
}

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/diorama/recovery";
}

bool isSample(const QString& path)
{
    const QString folder = samplesFolder();
    return !folder.isEmpty() && QFileInfo(path).canonicalFilePath().startsWith(folder + '/');
}

QString ownCopyOf(const QString& path)
{
    if (!isSample(path) || !samplesAreInstalled())
        return path;
    const QDir samples(samplesFolder());
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) +
                      "/Diorama Samples");
    for (QDirIterator files(samples.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = copies.filePath(samples.relativeFilePath(files.next()));
        if (QFileInfo::exists(copy))
            continue;
        if (!copies.mkpath(QFileInfo(copy).path()) || !QFile::copy(files.filePath(), copy))
            return path;
        QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner);
    }
    return copies.filePath(samples.relativeFilePath(QFileInfo(path).canonicalFilePath()));
}

QString sceneName(const QString& path)
{
    static const QRegularExpression suffix(R"((\.project|\.scene)?\.json$)",
                                           QRegularExpression::CaseInsensitiveOption);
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
