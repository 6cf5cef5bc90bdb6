#include "core/physics/physics_index.h"

#include "core/bake/baker.h"

#include <glm/geometric.hpp>

namespace diorama {
namespace {

/// Finding an object's place in the file costs the layer's size.
constexpr std::size_t kMostProblems = 200;

bool takesPart(const Object& object)
{
    return object.type == ObjectType::Joint || (object.details.allocated() && bodyOf(object));
}

/// Only these can fail because of their tiles.
bool tumblesTiles(const Object& object)
{
    return object.type == ObjectType::Tiles && bodyOf(object)->type == BodyType::Dynamic;
}

} // namespace

const PhysicsIndex& physicsOf(const Level& level)
{
    return level.parts.get<PhysicsIndex>();
}

bool PhysicsIndex::update(Level& level, const Scene& scene, std::span<const ObjectKey> changed)
{
    return (level.parts.find<PhysicsIndex>() ||
            std::ranges::any_of(changed, [&](ObjectKey key) { return takesPart(scene.object(key)); })) &&
           level.parts.edit<PhysicsIndex>().follow(scene, changed);
}

bool PhysicsIndex::follow(const Scene& scene, std::span<const ObjectKey> changed)
{
    const double pixelsPerMetre = worldOf(scene).pixelsPerMetre;
    const bool rescaled = std::exchange(pixelsPerMetre_, pixelsPerMetre) != pixelsPerMetre;
    // With no object changed, it may be a layer's scroll factors that did.
    bool all = rescaled || changed.empty();
    bool problems = false;
    std::vector<ObjectKey> touched;
    for (const ObjectKey key : changed) {
        const Object& object = scene.object(key);
        all = all || object.type == ObjectType::Group;
        if (scene.contains(key) && object.type == ObjectType::Joint)
            joints_.insert(key);
        else
            joints_.erase(key);
        if (scene.contains(key) && bodyOf(object)) {
            touched.push_back(key);
            bodies_.try_emplace(key);
        } else if (const auto gone = bodies_.extract(key)) {
            problems = problems || !gone.mapped().errors.empty();
        }
    }

    for (auto entry = bodies_.begin(); all && entry != bodies_.end(); ++entry) {
        if (rescaled)
            entry->second.checked = {};
        problems |= refresh(entry->second, scene, entry->first);
    }
    for (const ObjectKey key : touched) {
        problems |= !all && refresh(bodies_[key], scene, key);
        problems |= tumblesTiles(scene.object(key));
        if (const ObjectId id = scene.object(key).details->id; id != ObjectId{})
            byId_[id] = key;
    }
    std::erase_if(byId_, [&](const auto& entry) {
        const Object& object = scene.object(entry.second);
        return !scene.contains(entry.second) || object.details->id != entry.first || !bodyOf(object);
    });
    const std::size_t faulty =
        std::ranges::count_if(joints_, [&](ObjectKey key) { return faultOfJoint(scene, key).has_value(); });
    return std::exchange(faultyJoints_, faulty) + faulty > 0 || problems;
}

bool PhysicsIndex::refresh(Entry& entry, const Scene& scene, ObjectKey key)
{
    const Object& object = scene.object(key);
    entry.frame = frameOf(scene, key);
    entry.bounds = entry.frame.toWorld(boundsOf(*bodyOf(object)));
    const glm::dmat2 stretch = entry.frame.stretch();
    if (entry.checked.find<Body>() == bodyOf(object) && glm::distance(stretch[0], entry.stretch[0]) < 1e-6 &&
        glm::distance(stretch[1], entry.stretch[1]) < 1e-6)
        return !entry.errors.empty();
    entry.checked = object.details->parts;
    entry.stretch = stretch;
    Rig rig;
    const bool hadErrors = !std::exchange(entry.errors, addBody(rig, scene, key, {})).empty();
    return hadErrors || !entry.errors.empty();
}

ObjectKey PhysicsIndex::bodyWith(ObjectId id) const
{
    const auto found = byId_.find(id);
    return found == byId_.end() ? kNoObject : found->second;
}

std::optional<Error> PhysicsIndex::faultOfJoint(const Scene& scene, ObjectKey key) const
{
    const Joint& joint = jointOf(scene.object(key));
    const auto fault = [](const char* path, Text message) {
        return Error{.path = path, .message = std::move(message)};
    };
    if (joint.bodyB == ObjectId{})
        return fault("/joint", Text::tr("this joint has no second body"));
    if (bodyWith(joint.bodyB) == kNoObject)
        return fault("/joint/bodyB", Text::tr("no object with a body has this id"));
    if (joint.bodyA != ObjectId{} && bodyWith(joint.bodyA) == kNoObject)
        return fault("/joint/bodyA", Text::tr("no object with a body has this id"));
    if (joint.bodyA == joint.bodyB)
        return fault("/joint/bodyB", Text::tr("a joint cannot join a body to itself"));
    if (joint.limit && joint.type == JointType::Revolute && joint.lowerAngle > joint.upperAngle)
        return fault("/joint/lowerAngle", Text::tr("the lower limit is above the upper"));
    if (joint.limit && joint.type == JointType::Prismatic && joint.lowerDistance > joint.upperDistance)
        return fault("/joint/lowerDistance", Text::tr("the lower limit is above the upper"));
    if (const double size = frameOf(scene, key).toWorld.magnification(); size < 1e-6 || size > 1e5)
        return fault("/joint", Text::tr("this joint is scaled too far"));
    return std::nullopt;
}

void PhysicsIndex::addProblems(std::vector<Problem>& problems, const Scene& scene,
                               const SheetFinder& sheets) const
{
    std::size_t listed = 0;
    const auto add = [&](ObjectKey key, const Error& error) {
        if (++listed > kMostProblems)
            ++problems.back().count;
        else
            problems.push_back({{.path = scene.pointerTo(key) + error.path, .message = error.message}, key});
    };
    for (const auto& [key, entry] : bodies_) {
        Rig rig;
        for (const Error& error :
             tumblesTiles(scene.object(key)) ? addBody(rig, scene, key, sheets) : entry.errors)
            add(key, error);
    }
    for (const ObjectKey key : joints_) {
        if (const std::optional<Error> error = faultOfJoint(scene, key))
            add(key, *error);
    }
}

} // namespace diorama
