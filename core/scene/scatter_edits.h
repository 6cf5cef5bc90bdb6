#pragma once

#include "core/scene/property.h"

#include <map>

namespace diorama {

/// One property of one instance, set apart from the rule.
///
/// A channel with no animation sets the base alone and keeps the rule's animation; one whose animation is
/// `Animation{}` stops it.
struct InstanceOverride {
    const Property<Object>* property = nullptr;
    Value value;
    bool operator==(const InstanceOverride&) const = default;
};

/// An instance is always a sprite.
inline bool canOverride(const PropertyInfo& property)
{
    return std::string_view(property.key) != "type";
}

/// What a designer did to one instance. Unless erased, it stays whatever becomes of the area and the amount.
struct InstanceEdit {
    bool erased = false;
    Point position{0};                       ///< In the area's coordinates.
    std::vector<InstanceOverride> overrides; ///< In the table's order. The bases of x and y are unused.
    bool operator==(const InstanceEdit&) const = default;
};

/// A scatter's edits by instance id. Copies share what neither has changed.
class InstanceEdits {
public:
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    /// Null if it follows the rule.
    const InstanceEdit* find(std::uint64_t id) const;
    void set(std::uint64_t id, InstanceEdit edit);
    void remove(std::uint64_t id);

    /// Both ascend.
    std::vector<std::uint64_t> ids() const { return idsChangedFrom({}); }
    std::vector<std::uint64_t> idsChangedFrom(const InstanceEdits& other) const;
    bool operator==(const InstanceEdits&) const = default;

private:
    using Bucket = std::map<std::uint64_t, Shared<InstanceEdit>>;

    static std::size_t bucketOf(std::uint64_t id) { return id * 0x9e3779b97f4a7c15 >> 56; }

    std::size_t size_ = 0;
    Shared<std::array<Shared<Bucket>, 256>> buckets_;
};

} // namespace diorama
