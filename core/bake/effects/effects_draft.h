#pragma once

#include "core/bake/effects/effects_bake.h"
#include "core/effects/filter_walks.h"

namespace diorama {

/// What the steps of one bake of a level's effects share.
struct EffectsDraft {
    BakeState& state;
    const EffectObjects& objects;
    Effects& effects;
    std::vector<EffectProblem>& problems;
    std::vector<ObjectKey> owners; ///< Of each scope. None for all but an object's.
    std::map<ObjectKey, int> scopeOf;
    std::map<std::string, Slice, std::less<>> texts;

    /// Equal texts are stored once.
    Slice addText(const std::string& text);
    /// The innermost scope of an object that is or holds `key`, or -1.
    int scopeAround(ObjectKey key) const;
    /// `path` is relative to the place of the scope's owner.
    void report(int scope, const std::string& path, Text message, bool note = false);

    /// Both give the reason if there is none.
    tl::expected<int, Text> layerNamed(const std::string& name) const;
    tl::expected<int, Text> scopeWithId(ObjectId id) const;
};

/// Empty for an object that shows none of its own.
Symbol textureShownBy(const Scene& scene, ObjectKey key);
/// The farthest that an animation takes a value from its base. It may be infinite.
double swingOf(const Animation& animation);

} // namespace diorama
