#pragma once

#include "core/support/progress.h"

#include <filesystem>
#include <optional>
#include <set>

namespace diorama {

struct Atlas;

/// Where the picture of a page may be, the place that the description names first.
std::vector<std::filesystem::path> pictureCandidates(const std::filesystem::path& description,
                                                     const Atlas& atlas, int page);

/// Every file in `folder` and the folders below it, in order, without hidden ones. Refuses a huge tree.
Result<std::vector<std::filesystem::path>> filesBelow(const std::filesystem::path& folder);

/// The pictures, and the further descriptions, that an atlas uses. Empty if the file is not a readable atlas.
std::optional<std::set<std::filesystem::path>> partsOfAtlas(const std::filesystem::path& description);

/// What to add as textures when these files and folders are chosen: each atlas once, and the pictures that
/// none of those atlases uses. Other files in a folder are passed over; one that is named outright is kept,
/// so that reading it says what is wrong.
Result<std::vector<std::filesystem::path>> findTextureFiles(const std::vector<std::filesystem::path>& chosen,
                                                            const Progress& progress = {});

} // namespace diorama
