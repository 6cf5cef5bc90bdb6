#pragma once

#include "core/scene/scene.h"
#include "core/support/progress.h"

#include <filesystem>

namespace diorama {

/// What a recovery copy is a copy of.
struct Origin {
    std::string path;    ///< Empty for a scene that was never saved.
    std::string version; ///< Tells whether that file has changed since.
    bool unsaved = true;
};

/// A recovery copy of one scene, kept up at a cost that follows each edit. One thread at a time may use it.
class Journal {
public:
    explicit Journal(std::filesystem::path path) : path_(std::move(path)) {}

    /// Once this succeeds, the scene outlasts a crash or a power cut. After a failure the file still holds
    /// the last scene that did.
    Result<> record(const Scene& scene, const Origin& origin, const Progress& progress = {});
    /// Removes the file.
    void discard();

private:
    std::filesystem::path path_;
    std::optional<Scene> recorded_; ///< Unset when the file must be written whole.
    std::uint64_t wholeBytes_ = 0;
    std::uint64_t appendedBytes_ = 0;
};

Result<Origin> readOrigin(const std::filesystem::path& journal);
/// The text of the last scene that reached the file whole, with absolute paths.
Result<std::string> replayJournal(const std::filesystem::path& journal);

} // namespace diorama
