#pragma once

// The two directions between an instance's objects and its overrides.

#include "core/prefab/overrides.h"

namespace diorama {

/// All that it takes to expand an instance.
struct Instance {
    ObjectKey key{}; ///< Its id and its arguments are this group's.
    std::shared_ptr<const Prefab> prefab;
    Overrides overrides;          ///< The first is the group's own, which gives its position and name.
    std::vector<ObjectKey> added; ///< The outermost of the objects inside it that are no members.
    std::vector<ObjectKey>
        members; ///< By the node of the prefab that it was compared with; none where removed.
};

/// What the prefab gives, node by node, to an instance with the id and the arguments of `group`.
std::vector<Object> givenObjects(const std::shared_ptr<const Prefab>& prefab, const Object& group,
                                 std::size_t from = 0, std::size_t to = SIZE_MAX);
/// Its properties and parts, against what it was given.
MemberOverride memberOverride(const Scene& scene, ObjectKey key, const Object& given,
                              const std::filesystem::path& folder);

/// Compares an instance with the prefab that it was expanded from. Paths in parts start from `folder`.
Instance compareInstance(const Scene& scene, ObjectKey key, const std::filesystem::path& folder = {});

/// Makes each what its prefab and overrides say. Members that stay keep their keys.
void expandInstances(Scene& scene, std::span<const Instance> instances);

} // namespace diorama
