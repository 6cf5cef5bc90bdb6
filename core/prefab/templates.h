#pragma once

// What an export adds to a scene so that games can spawn its prefabs.

#include "core/prefab/prefab.h"

namespace diorama {

/// A part of the last layer of a scene that is being exported.
struct TemplateLayer {
    struct Template {
        std::string name; ///< What a game finds it by.
        std::shared_ptr<const Prefab> prefab;
        std::vector<ObjectKey> members; ///< By node, the instance itself first. None for what is left out.
    };
    std::vector<Template> templates;
};

/// Adds a hidden layer with an instance at (0, 0) of each prefab that the scene places or lists as spawnable.
/// Returns notes on what a spawned instance will lack.
std::vector<Error> addTemplates(Scene& scene);
/// Null if there is none.
const Layer* templateLayerOf(const Scene& scene);

} // namespace diorama
