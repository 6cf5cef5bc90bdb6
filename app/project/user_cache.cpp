#include "app/project/user_cache.h"

#include "core/support/files.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace diorama {

CachePlace userCache()
{
    // Taken once: the file may be replaced while the program runs.
    static const FileStamp program =
        FileStamp::of(pathFromUtf8(QCoreApplication::applicationFilePath().toStdString()));
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return {caches.isEmpty() ? std::filesystem::path()
                             : pathFromUtf8(caches.toStdString()) / "diorama" / "projects",
            utf8(program.path) + ' ' + std::to_string(program.size) + ' ' +
                std::to_string(program.written.time_since_epoch().count())};
}

} // namespace diorama
