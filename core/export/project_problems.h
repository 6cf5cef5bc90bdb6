#pragma once

#include "core/scene/scene.h"
#include "core/support/error.h"

#include <filesystem>

namespace diorama {

/// Gives errors at places in a scene their file and line: the project's for what is shared, else `file`.
void locateErrors(const SceneSettings& scene, const std::filesystem::path& file, std::span<Error> errors);

/// The fields that refer to an object which its scene, another file, does not hold. Reads those scenes.
std::vector<Error> brokenReferencesOut(const Scene& scene);

} // namespace diorama
