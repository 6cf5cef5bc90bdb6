#pragma once

// The one place that knows where a scene names other files.

#include "core/scene/scene.h"

#include <functional>
#include <set>

namespace diorama {

/// Gives what an absolute path becomes. Never asked about an empty one.
using PathMap = std::function<std::string(const std::string&)>;

/// Its project's and its prefabs' too.
void remapPaths(Scene& scene, const PathMap& map);
std::set<std::string> pathsIn(const Scene& scene);

} // namespace diorama
