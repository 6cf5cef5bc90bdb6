#include "core/edit/copying.h"

#include "core/edit/reparent.h"
#include "core/edit/stacking.h"
#include "core/edit/transform.h"
#include "core/scatter/instance_edits.h"
#include "core/scene/scatter.h"

#include <random>
#include <unordered_map>
#include <unordered_set>

namespace diorama {
namespace {

/// "oak" and "oak 2" both give "oak".
std::string stemOf(const std::string& name)
{
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool numbered =
        last != std::string::npos && last > 0 && last + 1 < name.size() && name[last] == ' ';
    return numbered ? name.substr(0, last) : name;
}

/// `number` is the last one tried, so that many names of one stem cost one step each.
template <class Names>
std::string freeName(const std::string& name, const Names& taken, int& number)
{
    std::string candidate = name;
    while (taken.contains(candidate)) {
        number = std::max(number, 1) + 1;
        candidate = stemOf(name) + " " + std::to_string(number);
    }
    return candidate;
}

/// The name under which `definitions` has `wanted`, after adding it if need be.
template <class Definition, class Merge>
Symbol adopt(std::map<std::string, Definition>& definitions, const std::string& name,
             const Definition& wanted, Merge merge)
{
    if (const auto same = definitions.find(name); same != definitions.end() && merge(same->second, wanted))
        return name;
    for (auto& [other, definition] : definitions) {
        if (definitions.contains(name) && stemOf(other) == stemOf(name) && merge(definition, wanted))
            return other;
    }
    int number = 1;
    return definitions.emplace(freeName(name, definitions, number), wanted).first->first;
}

/// Textures that differ only in which frame animations they list can become one.
bool mergeTextures(Texture& ours, const Texture& theirs)
{
    Texture merged = theirs;
    merged.animations = ours.animations;
    if (merged != ours)
        return false;
    for (const auto& [name, animation] : theirs.animations) {
        if (merged.animations.emplace(name, animation).first->second != animation)
            return false;
    }
    ours = std::move(merged);
    return true;
}

template <class Definition>
void bring(const std::map<std::string, Definition>& from, Symbol name, std::map<std::string, Definition>& to)
{
    if (const auto found = from.find(name.str()); found != from.end())
        to.insert(*found);
}

/// Gives copies names and ids that the scene does not use. References among the copies follow.
void keepApart(const Scene& scene, std::vector<LooseObject>& copies)
{
    const auto identified = [](const Object& object) {
        return object.details.allocated() &&
               (!object.details->name.empty() || object.details->id != ObjectId{} ||
                !object.details->scatter->avoid.empty());
    };
    if (std::ranges::none_of(copies, identified, &LooseObject::object))
        return;

    std::unordered_set<std::string> names;
    std::unordered_map<ObjectId, ObjectId> ids;
    for (const Layer& layer : scene.layers()) {
        layer.objects.forEach([&](ObjectKey key) {
            if (const Object& object = scene.object(key); identified(object)) {
                names.insert(object.details->name);
                ids[object.details->id] = object.details->id;
            }
        });
    }

    std::mt19937_64 random(std::random_device{}());
    std::unordered_map<std::string, int> numbers;
    for (LooseObject& copy : copies) {
        if (!identified(copy.object))
            continue;
        Details& details = copy.object.details.edit();
        if (!details.name.empty())
            details.name = *names.insert(freeName(details.name, names, numbers[stemOf(details.name)])).first;
        if (const ObjectId id = details.id; id != ObjectId{}) {
            details.id = ids.contains(id) ? ObjectId{random() | 1} : id;
            ids[id] = details.id;
        }
    }
    for (LooseObject& copy : copies) {
        if (copy.object.details->scatter->avoid.empty())
            continue;
        auto& avoided = copy.object.details.edit().scatter.edit().avoid;
        std::erase_if(avoided, [&](const ScatterAvoid& avoid) { return !ids.contains(avoid.object); });
        for (ScatterAvoid& avoid : avoided)
            avoid.object = ids[avoid.object];
    }
}

/// Adds a plain sprite above its scatter for each instance, and returns them after the objects.
std::vector<ObjectKey> withInstancesMade(Scene& scene, ArtLibrary& art, const Selection& roots)
{
    std::vector<ObjectKey> keys = roots.objects();
    std::map<ObjectKey, std::vector<LooseObject>> made;
    for (const ScatterInstance instance : roots.instances())
        made[instance.scatter].push_back({instanceObject(scene, art, instance)});
    for (const auto& [scatter, sprites] : made)
        std::ranges::copy(scene.insert(above(scene, scatter), sprites), std::back_inserter(keys));
    return keys;
}

void insertAndNote(Scene& scene, Destination destination, std::span<const LooseObject> objects,
                   std::vector<ObjectKey>& outermost)
{
    const std::vector<ObjectKey> keys = scene.insert(destination, objects);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (objects[index].depth == 0)
            outermost.push_back(keys[index]);
    }
}

} // namespace

Scene clippingOf(const Scene& scene, ArtLibrary& art, const Selection& selection)
{
    Scene work = scene;
    const std::vector<ObjectKey> keys = withInstancesMade(work, art, rootsOf(scene, selection));
    for (const ObjectKey key : keys) {
        for (ObjectKey up = work.placement(key).parent; up != kNoObject; up = work.placement(up).parent) {
            const Point handedDown = scrollOf(work.object(up));
            work.edit(key).scrollFactorX *= handedDown.x;
            work.edit(key).scrollFactorY *= handedDown.y;
        }
    }
    // A layer with no texture makes every object name its own.
    const LayerKey loose = work.addLayer({});
    reparent(work, keys, {loose});
    const ObjectList& moved = work.findLayer(loose)->objects;
    const std::vector<LooseObject> objects = work.extract(moved.slice(0, moved.size()));

    Scene clipping;
    clipping.insert({clipping.addLayer({})}, objects);
    Symbol texture;
    Symbol motion;
    for (const LooseObject& copy : objects) {
        if (std::exchange(texture, copy.object.texture) != copy.object.texture)
            bring(scene.textures, texture, clipping.textures);
        if (std::exchange(motion, copy.object.motion) != copy.object.motion)
            bring(scene.motions, motion, clipping.motions);
    }
    return clipping;
}

Selection paste(Scene& scene, const Scene& clipping, Destination destination)
{
    std::unordered_map<std::uint32_t, Symbol> textures;
    std::unordered_map<std::uint32_t, Symbol> motions;
    for (const auto& [name, texture] : clipping.textures)
        textures[Symbol(name).index()] = adopt(scene.textures, name, texture, mergeTextures);
    for (const auto& [name, motion] : clipping.motions)
        motions[Symbol(name).index()] = adopt(scene.motions, name, motion, std::equal_to<Motion>());
    const auto renamed = [](const auto& names, Symbol name) {
        const auto found = names.find(name.index());
        return found == names.end() ? name : found->second;
    };

    const Symbol inherited = scene.findLayer(destination.layer)->texture;
    std::vector<LooseObject> copies;
    for (const Layer& layer : clipping.layers()) {
        for (LooseObject& copy : clipping.extract(layer.objects.slice(0, layer.objects.size()))) {
            Object& object = copy.object;
            if (object.type != ObjectType::Group) {
                const Symbol texture =
                    renamed(textures, object.texture.empty() ? layer.texture : object.texture);
                object.texture = texture == inherited ? Symbol() : texture;
            }
            object.motion = renamed(motions, object.motion);
            copies.push_back(std::move(copy));
        }
    }
    keepApart(scene, copies);
    std::vector<ObjectKey> pasted;
    insertAndNote(scene, {destination.layer}, copies, pasted);
    if (destination.parent != kNoObject || destination.before != kNoObject)
        reparent(scene, pasted, destination);
    return Selection(std::move(pasted));
}

Selection duplicate(Scene& scene, ArtLibrary& art, const Selection& selection)
{
    const Selection roots = rootsOf(scene, selection);
    std::vector<LooseObject> copies;
    std::vector<std::pair<ObjectKey, std::size_t>> topmostAndEnd;
    for (const std::vector<ObjectKey>& siblings : bySiblings(scene, roots.objects())) {
        std::ranges::move(scene.extract(siblings), std::back_inserter(copies));
        topmostAndEnd.emplace_back(siblings.back(), copies.size());
    }
    keepApart(scene, copies);

    std::vector<ObjectKey> made = withInstancesMade(scene, art, Selection({}, roots.instances()));
    std::size_t first = 0;
    for (const auto& [topmost, end] : topmostAndEnd) {
        insertAndNote(scene, above(scene, topmost), std::span(copies).subspan(first, end - first), made);
        first = end;
    }
    return Selection(std::move(made));
}

} // namespace diorama
