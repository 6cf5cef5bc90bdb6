#pragma once

#include "core/support/error.h"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

namespace diorama {

/// Paths are UTF-8 in every string of ours, whatever the platform or locale.
std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes.
std::string utf8(const std::filesystem::path& path);
/// From the working folder, without "." and "..". Links are not followed.
std::filesystem::path absolutePath(const std::filesystem::path& path);
/// The absolute path that `written` means in a file that lies in `folder`. Backslashes separate too.
std::string resolvePath(std::string_view written, const std::filesystem::path& folder);
/// How a file in `folder` should write `absolute`. Stays absolute where no relative path leads there.
std::string relativePath(std::string_view absolute, const std::filesystem::path& folder);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

inline constexpr std::uintmax_t kMaxWholeFileBytes = std::uintmax_t{1} << 30;

/// Refuses folders, devices, pipes and files above `maxBytes`.
Result<FileHandle> openForReading(const std::filesystem::path& path, std::uintmax_t maxBytes);
Result<std::string> readFile(const std::filesystem::path& path, std::uintmax_t maxBytes = kMaxWholeFileBytes);

/// Replaces a file whole or not at all: bytes go to a temporary file beside it, which `commit` syncs and
/// renames. Permissions and symbolic links are kept. Dropping it uncommitted leaves no trace.
class AtomicFile {
public:
    /// The folder must exist.
    explicit AtomicFile(std::filesystem::path path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// False once anything has failed; `commit` says why.
    bool write(std::string_view bytes);
    [[nodiscard]] Result<> commit();

private:
    void open();
    void noteSystemFailure();

    std::filesystem::path path_;
    std::filesystem::path target_; ///< What `path_` links to.
    std::filesystem::path temporary_;
    FileHandle file_;
    std::error_code failure_;
};

[[nodiscard]] Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);
/// Synced, but a failure may leave a part of `bytes` behind.
[[nodiscard]] Result<> appendToFile(const std::filesystem::path& path, std::string_view bytes);
/// Leaves a file that already holds `bytes` untouched, so that builds and watchers do not stir. Returns
/// whether it wrote.
[[nodiscard]] Result<bool> writeFileIfChanged(const std::filesystem::path& path, std::string_view bytes);
/// The file is `parts`, one after another.
[[nodiscard]] Result<bool> writeFileIfChanged(const std::filesystem::path& path,
                                              std::span<const std::string_view> parts);
/// Reads only as far as the first difference.
bool fileHolds(const std::filesystem::path& path, std::span<const std::string_view> parts);
/// With any missing parents.
[[nodiscard]] Result<> createFolder(const std::filesystem::path& path);

} // namespace diorama
