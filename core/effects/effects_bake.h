#pragma once

#include "core/bake/layer_bake.h"
#include "core/level/effects.h"

namespace diorama {

class ShaderLibrary;

/// A problem whose place is found only when it is asked for, since that costs its layer's size.
struct EffectProblem {
    ObjectKey object{}; ///< If set, the error's path is relative to its place.
    Error error;
    bool note = false;
};

/// The objects of a scene that its effects depend on.
struct EffectObjects {
    std::set<ObjectKey> filtered;
    std::set<ObjectKey> showingDrawn; ///< They use a drawn texture.
    std::set<ObjectKey> tileLayers;
    std::map<ObjectId, ObjectKey> byId; ///< Those that filters and textures draw.
};

/// Keeps a level's `Effects` in step with its scene, at a cost that follows how many there are.
class EffectsBake {
public:
    explicit EffectsBake(ShaderLibrary& shaders) : shaders_(shaders) {}

    /// Call during an update of the scene, before `bake`.
    void follow(const BakeState& state, std::span<const ObjectKey> changed);
    /// Call whenever sprites have been baked.
    void bake(BakeState& state, std::span<const LayerBake> layers);
    void addProblems(const Scene& scene, std::vector<Problem>& problems) const;

private:
    void findReferred(const Scene& scene);

    ShaderLibrary& shaders_;
    EffectObjects objects_;
    std::vector<EffectProblem> problems_;
};

} // namespace diorama
