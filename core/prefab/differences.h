#pragma once

// An instance's overrides one by one, as a designer reverts them or applies them to the prefab.

#include "core/prefab/prefab.h"

namespace diorama {

struct Difference {
    enum class Kind : std::uint8_t { Property, Part, Added, Removed, Order, Unused };

    Kind kind{};
    ObjectKey object{}; ///< The instance, a member or an added object. None if it is removed or has gone.
    IdPath path;
    std::vector<std::string> keys; ///< A property's, or those that lead into a part.

    bool operator==(const Difference&) const = default;
};

/// Its own position and name are none, nor are its arguments.
std::vector<Difference> differencesOf(const Scene& scene, ObjectKey instance);

/// For an instance that has any, a member that has some itself, and an object that an instance adds.
bool isOverridden(const Scene& scene, ObjectKey key);

/// Each of `chosen` is one that `differencesOf` gave.
void revertDifferences(Scene& scene, ObjectKey instance, std::span<const Difference> chosen);
/// Makes the scene of the instance's prefab have them. Once that is saved and the instance follows it, they
/// are differences no more, except for added objects, which are to be reverted.
void applyDifferences(const Scene& scene, ObjectKey instance, std::span<const Difference> chosen,
                      Scene& prefab);

} // namespace diorama
