#include "tests/support/scratch.h"

#include "core/support/files.h"

#include <fstream>

namespace diorama::test {

std::filesystem::path Scratch::path(std::string_view relative) const
{
    return absolutePath(folder_.path().toStdU16String() / pathFromUtf8(relative));
}

std::filesystem::path Scratch::write(std::string_view relative, std::string_view bytes) const
{
    std::filesystem::path file = path(relative);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string Scratch::read(std::string_view relative) const
{
    return readFile(path(relative)).value_or("");
}

QStringList Scratch::entries() const
{
    return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

QString toQString(const std::filesystem::path& path)
{
    return QString::fromStdString(utf8(path));
}

} // namespace diorama::test
