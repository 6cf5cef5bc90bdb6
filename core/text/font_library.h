#pragma once

#include "core/text/font.h"

#include <map>
#include <mutex>
#include <set>

namespace diorama {

/// The format is told by the content. Adds every file that it reads or looks for to `files`.
FontResult readFont(const std::filesystem::path& path, std::vector<FileStamp>& files);

/// Reads each font once and keeps the result, failures included. Safe to use from several threads.
class FontLibrary {
public:
    /// The same pointer until its files are read again. An empty path is the built-in font.
    FontResult font(const std::string& path);
    /// Reads again whatever has changed on disk, and returns whether anything had.
    bool refresh();
    void addFiles(std::set<std::filesystem::path>& paths) const;

private:
    struct Entry {
        std::vector<FileStamp> files;
        FontResult font;
    };

    static Entry read(const std::string& path);

    mutable std::mutex mutex_;
    std::map<std::string, Entry> entries_;
};

} // namespace diorama
