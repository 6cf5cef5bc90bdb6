#pragma once

#include "core/bake/baker.h"

namespace diorama {

/// Missing and broken prefabs, overrides and arguments that lead nowhere, and a prefab's own loose bindings.
/// Lists at most `repeats` instances for each. Costs the scene's size if it has instances.
std::vector<Problem> prefabProblems(const Scene& scene, std::size_t repeats);
bool prefabProblemsMayDiffer(const Scene& before, const Scene& after, std::span<const ObjectKey> changed);

} // namespace diorama
