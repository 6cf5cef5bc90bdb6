#pragma once

#include "core/export/export_folder.h"

namespace diorama {

class Baker;

/// What a target makes its files from.
struct ExportJob {
    const Scene& scene;
    const std::string& name; ///< As the designer typed it, so never put it into code or a path as it is.
    const std::string& stem; ///< An identifier in every language and a safe file name, unique in the folder.
    const ExportTarget& target;
    ArtLibrary& art;
    Baker& baker; ///< Finished, and without problems.
    std::vector<Error>& notes;
    Progress progress;
};

Result<std::vector<ExportFile>> cppFiles(const ExportJob& job);
Result<std::vector<ExportFile>> luaFiles(const ExportJob& job);
Result<std::vector<ExportFile>> phaserFiles(const ExportJob& job);

} // namespace diorama
