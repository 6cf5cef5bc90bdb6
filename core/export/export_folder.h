#pragma once

#include "core/export/export.h"

#include <map>

namespace diorama {

struct ExportFile {
    enum class Role : std::uint8_t {
        Generated, ///< Rewritten whole when it differs, and removed when no export in the folder needs it.
        Starter,   ///< Written if absent; it then belongs to the user.
        Companion  ///< A starter that would disturb a game already there: written only with another starter.
    };

    std::string path; ///< From the export's folder, with forward slashes.
    std::string bytes;
    Role role = Role::Generated;
    /// For a file named after its content that is dear to make. Called, in place of reading `bytes`, only
    /// when the folder does not hold the file whole.
    std::function<Result<std::string>(const Progress&)> make;
    /// Follows `bytes`, sparing a large file a copy. Each part, and `bytes` too, is whole words of a
    /// `Checksum`.
    std::vector<std::string_view> bulk;
    std::shared_ptr<const void> owner; ///< Keeps alive what `bulk` shows, where nothing else does.
};

/// One scene's share of a folder that may also hold other exports and a user's own files. A list of what it
/// has written, kept under diorama/exports, is how it tells them apart.
class ExportFolder {
public:
    ExportFolder(std::filesystem::path folder, ExportLanguage language, const std::string& sceneName);

    const std::string& stem() const { return stem_; }

    /// Replaces each file atomically and in order, so list a file after those that it refers to. Nothing is
    /// written if one would replace a user's file or lie outside the folder.
    Result<ExportReport> write(std::vector<ExportFile> files, const Progress& progress = {}) const;
    /// Removes what only this scene needed, for a scene that has gone. Files that the user has changed stay.
    void withdraw() const;

private:
    /// The checksum of each file.
    using Listing = std::map<std::string, std::string>;

    bool leadsInside(const std::string& path) const;
    bool isOurs(const std::string& path) const;
    bool isIntact(const std::string& path) const;
    Result<Listing> prepare(std::vector<ExportFile>& files, ExportReport& report,
                            const Progress& progress) const;
    Result<> saveListing(const Listing& listing) const;
    Result<> writeStarters(const std::vector<ExportFile>& files, ExportReport& report) const;
    void removeLeftovers(const Listing& listing, ExportReport& report) const;

    std::filesystem::path folder_;
    std::string heading_;
    std::string stem_;
    std::string listingPath_;
    Listing own_;
    Listing others_;
};

} // namespace diorama
