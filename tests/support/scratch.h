#pragma once

#include <QTemporaryDir>

#include <filesystem>

namespace diorama::test {

/// A folder that lasts as long as this does.
class Scratch {
public:
    std::filesystem::path path(std::string_view relative = ".") const;
    /// Makes any folders on the way, and returns the file's path.
    std::filesystem::path write(std::string_view relative, std::string_view bytes) const;
    /// Empty if there is no such file.
    std::string read(std::string_view relative) const;
    /// The names directly in it, hidden ones included, sorted.
    QStringList entries() const;

private:
    QTemporaryDir folder_;
};

QString toQString(const std::filesystem::path& path);

} // namespace diorama::test
