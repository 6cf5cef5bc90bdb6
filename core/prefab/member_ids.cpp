#include "core/prefab/member_ids.h"

namespace diorama {
namespace {

constexpr std::uint64_t kScrambler = 0xd6e8feb86659fd93;

constexpr std::uint64_t reciprocalOf(std::uint64_t odd)
{
    std::uint64_t reciprocal = odd;
    for (int step = 0; step < 5; ++step)
        reciprocal *= 2 - odd * reciprocal;
    return reciprocal;
}

/// Keeps the products of small ids, as people type them, from being small ids. The reciprocal undoes it.
std::uint64_t scrambled(std::uint64_t bits, std::uint64_t factor)
{
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ bits >> 32) * factor;
    return bits ^ bits >> 32;
}

/// An id as the map from x to `slope * x + shift`. The slope is odd and has 33 bits; the shift has 32.
struct Line {
    std::uint64_t slope;
    std::uint64_t shift;

    static Line of(ObjectId id)
    {
        const std::uint64_t bits = scrambled(static_cast<std::uint64_t>(id), kScrambler);
        return {bits >> 31 | 1, bits & 0xffffffff};
    }

    ObjectId id() const
    {
        constexpr std::uint64_t kUnscrambler = reciprocalOf(kScrambler);
        return ObjectId{scrambled(slope >> 1 << 32 | (shift & 0xffffffff), kUnscrambler)};
    }
};

} // namespace

ObjectId idWithin(ObjectId instance, ObjectId member)
{
    const Line outer = Line::of(instance);
    const Line inner = Line::of(member);
    return Line{outer.slope * inner.slope, outer.shift + outer.slope * inner.shift}.id();
}

ObjectId inverseOf(ObjectId id)
{
    const Line line = Line::of(id);
    const std::uint64_t slope = reciprocalOf(line.slope);
    return Line{slope, 0 - slope * line.shift}.id();
}

ObjectId idOfPath(const IdPath& path)
{
    ObjectId product{};
    for (const ObjectId step : path)
        product = idWithin(product, step);
    return product;
}

ObjectId idOfPlace(ObjectKey key)
{
    return ObjectId{scrambled(static_cast<std::uint64_t>(key), 0x9e3779b97f4a7c15)};
}

std::optional<std::uint32_t> nodeFor(const Prefab& prefab, ObjectId inverse, const Object& object)
{
    const auto found = prefab.nodeOf.find(idWithin(inverse, object.details->id));
    if (found == prefab.nodeOf.end() || found->second == 0)
        return std::nullopt;
    const Object& given = prefab.nodes[found->second].object;
    const PrefabLink* ours = linkOf(object);
    const PrefabLink* theirs = linkOf(given);
    const bool sameLink = ours && theirs ? ours->prefab->file == theirs->prefab->file : ours == theirs;
    return given.type == object.type && sameLink ? std::optional(found->second) : std::nullopt;
}

ObjectKey ownerOf(const Scene& scene, ObjectKey key)
{
    const ObjectKey parent = scene.placement(key).parent;
    if (parent == kNoObject)
        return kNoObject;
    const ObjectKey outer = ownerOf(scene, parent);
    const ObjectKey owner = outer != kNoObject ? outer : parent;
    const Object& instance = scene.object(owner);
    const PrefabLink* link = linkOf(instance);
    return link && nodeFor(*link->prefab, inverseOf(instance.details->id), scene.object(key)) ? owner
                                                                                              : kNoObject;
}

const Prefab::Node* MemberWalk::next(ObjectKey key)
{
    const Object& object = scene_.object(key);
    while (!open_.empty() && open_.back().group != scene_.placement(key).parent)
        open_.pop_back();
    const Open around = open_.empty() ? Open{} : open_.back();
    const std::optional<std::uint32_t> node =
        around.prefab ? nodeFor(*around.prefab, around.inverse, object) : std::nullopt;
    if (const PrefabLink* link = linkOf(object); link && !node)
        open_.push_back({key, link->prefab.get(), inverseOf(object.details->id)});
    else if (object.type == ObjectType::Group)
        open_.push_back({key, node ? around.prefab : nullptr, around.inverse});
    return node ? &around.prefab->nodes[*node] : nullptr;
}

std::vector<ObjectKey> instancesIn(const Scene& scene)
{
    std::vector<ObjectKey> instances;
    MemberWalk walk(scene);
    for (const Layer& layer : scene.layers()) {
        layer.objects.forEach([&](ObjectKey key) {
            const Object& object = scene.object(key);
            if (object.type == ObjectType::Group && !walk.next(key) && linkOf(object))
                instances.push_back(key);
        });
    }
    return instances;
}

} // namespace diorama
