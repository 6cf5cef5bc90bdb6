#pragma once

#include "core/scene/scene.h"
#include "core/support/progress.h"

#include <filesystem>

namespace diorama {

class ArtLibrary;

/// Paths are from the export's folder, with forward slashes.
struct ExportReport {
    std::string stem; ///< What the scene's files are called there, and what a starter's --scene takes.
    std::vector<std::string> written;
    std::vector<std::string> removed;
    std::size_t unchanged = 0;
    std::vector<std::string> files; ///< All that the scene needs there, starters apart.
    /// What the target cannot show or name. Each `path` is a place in the scene; `file` is left empty.
    std::vector<Error> notes;
};

/// "forest" for "maps/forest.scene.json".
std::string sceneNameOf(const std::filesystem::path& sceneFile);

/// Writes the scene into `target.folder`, under `name`, beside whatever else is there. A scene that has a
/// problem writes nothing and gives the first, as a place in the scene with no file. Bakes afresh, so the
/// bytes do not depend on how the scene was edited, and may run on any thread.
Result<ExportReport> exportScene(const Scene& scene, const std::string& name, const ExportTarget& target,
                                 ArtLibrary& art, const Progress& progress = {});

} // namespace diorama
