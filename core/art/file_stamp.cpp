#include "core/art/file_stamp.h"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace diorama {

FileStamp FileStamp::of(const std::filesystem::path& path)
{
    FileStamp stamp{path};
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        return stamp;
    stamp.exists = true;
    stamp.size = size;
    stamp.written = std::filesystem::last_write_time(path, error);
#ifndef _WIN32
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0) {
#ifdef __APPLE__
        const timespec changed = status.st_ctimespec;
#else
        const timespec changed = status.st_ctim;
#endif
        stamp.identity = status.st_ino;
        stamp.statusChanged = std::int64_t{changed.tv_sec} * 1'000'000'000 + changed.tv_nsec;
    }
#endif
    return stamp;
}

} // namespace diorama
