#pragma once

// A member's id is the product of its instance's id and the id that it has in the prefab. The product is a
// group operation, so it can be undone, and the members of a nested instance have the same ids whether they
// are taken as that instance's or as the outer one's. Copying and unpacking therefore need not know the
// prefab. Saved references to members depend on it, so it must never change.

#include "core/prefab/prefab.h"

namespace diorama {

ObjectId idWithin(ObjectId instance, ObjectId member);
/// `idWithin(inverseOf(a), idWithin(a, b))` is `b`.
ObjectId inverseOf(ObjectId id);
/// The id that the member has in the outermost prefab. Zero for an empty path.
ObjectId idOfPath(const IdPath& path);
/// For an object whose file gives it none, by its place in that file.
ObjectId idOfPlace(ObjectKey key);

/// The node that `object` stands for in an instance whose id has this inverse, or none.
std::optional<std::uint32_t> nodeFor(const Prefab& prefab, ObjectId inverse, const Object& object);
/// The instance whose line in the file holds this member's overrides. None for an object that is no member.
ObjectKey ownerOf(const Scene& scene, ObjectKey key);
/// `ownerOf` and `nodeFor` for the objects of a scene in draw order, at a step each.
class MemberWalk {
public:
    explicit MemberWalk(const Scene& scene) : scene_(scene) {}
    /// What the object stands for in its owner's prefab. Null for one that is no member.
    const Prefab::Node* next(ObjectKey key);

private:
    /// A group, and the instance whose members its children may be.
    struct Open {
        ObjectKey group{};
        const Prefab* prefab = nullptr;
        ObjectId inverse{};
    };

    const Scene& scene_;
    std::vector<Open> open_;
};

/// Those that are no members of another, in draw order. Costs the scene's size.
std::vector<ObjectKey> instancesIn(const Scene& scene);

} // namespace diorama
