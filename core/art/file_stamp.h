#pragma once

#include <cstdint>
#include <filesystem>

namespace diorama {

/// Differs once a file has been written, replaced, created or removed.
struct FileStamp {
    std::filesystem::path path;
    bool exists = false;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;
    /// Where the system has them. They give away a copy that kept the old size and date.
    std::uint64_t identity = 0;
    std::int64_t statusChanged = 0;

    static FileStamp of(const std::filesystem::path& path);
    bool operator==(const FileStamp&) const = default;
};

} // namespace diorama
