#pragma once

// How an instance differs from its prefab. Only its file holds this; in memory it is found again when needed.

#include "core/prefab/json_patch.h"
#include "core/prefab/prefab.h"
#include "core/scene/scatter_edits.h"

namespace diorama {

/// A member, or else one of the objects that the instance adds, counted from zero.
struct ChildName {
    IdPath member;
    std::size_t added = 0;
    bool operator==(const ChildName&) const = default;
};

struct MemberOverride {
    IdPath path; ///< Empty for the instance itself.
    bool removed = false;
    /// As for a scatter's instances, a channel with no animation keeps the prefab's.
    std::vector<InstanceOverride> properties;
    std::vector<JsonTree> parts;  ///< A patch for each part that differs, under the part's key.
    std::filesystem::path folder; ///< What paths in `parts` start from.
    std::vector<ChildName>
        order; ///< A group's children, back to front, if they are not as the prefab has them.
    std::optional<Text> refusal; ///< Why `parts` could not be applied, in an unused override.

    bool empty() const { return !removed && properties.empty() && parts.empty() && order.empty(); }
    bool operator==(const MemberOverride& other) const;
};

struct Overrides {
    std::vector<MemberOverride> members;
    bool operator==(const Overrides&) const = default;
};

/// The keys of an object that hold parts, or a scatter's rule.
bool isPartKey(std::string_view key);
/// Null if the object lacks it.
JsonTree partTree(const Object& object, std::string_view key, const std::filesystem::path& folder);
/// `tree` has the part's key, and is null to remove it. If it will not do, says why and changes nothing.
std::optional<Text> setPartTree(Object& object, const JsonTree& tree, const std::filesystem::path& folder);

/// The properties and parts that turn `given` into `wanted`.
MemberOverride overrideBetween(const Object& given, const Object& wanted,
                               const std::filesystem::path& folder);
void applyOverride(Object& object, const InstanceOverride& change);
/// Returns the parts that could not be applied.
MemberOverride applyOverride(Object& object, const MemberOverride& change);

/// Whether it draws from a texture, which is its layer's if it names none.
bool usesTexture(const Object& object);

} // namespace diorama
