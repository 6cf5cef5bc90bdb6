#include "render/runtime/box2d/physics_state.h"
#include "render/runtime/diorama_tiles.h"
#include "render/runtime/spawned.h"

#include <cmath>

namespace diorama::game {
namespace {

/// After a longer pause the world slows down, or it would never catch up.
constexpr double kMostMillisecondsDue = 250;
/// A frame that lasts one step must take one, whatever rounding does.
constexpr double kStepLeeway = 1e-6;

} // namespace

Physics& World::physics()
{
    if (!state_->physics) {
        state_->physics.reset(new Physics(*this));
        state_->beforeDespawn = [](World& world, Group group) {
            for (const Body body : world.physics().bodiesIn(group))
                world.physics().state().remove(body);
        };
    }
    state_->physics->world_ = this;
    return *state_->physics;
}

Physics::Physics(World& world) : world_(&world) {}
Physics::~Physics() = default;

Physics::State& Physics::state() const
{
    if (!state_ || state_->load != world_->state().load)
        state_ = std::make_unique<State>(*world_, filter_);
    state_->owner = world_;
    if (!state_->solver.world().IsLocked())
        state_->adoptSpawned();
    return *state_;
}

Physics::State::State(World& itsWorld, const ContactFilter& filter)
    : owner(&itsWorld), world(itsWorld.state()), load(world.load),
      solver(world.file.level.parts.get<LevelPhysics>().world), log(solver, filter),
      mover(world.file.level.table, world.layers)
{
    solver.world().SetContactListener(&log);
    const std::vector<Rig>& rigs = world.file.level.parts.get<LevelPhysics>().rigs;
    if (rigs.empty())
        return;
    add(rigs[0], {.sprite =
                      [this](std::uint32_t layer, Slot slot) {
                          return Sprite{{load, layer}, slot, 0};
                      },
                  .group =
                      [this](std::uint32_t entry) {
                          return Group{load, entry};
                      }});
}

void Physics::State::adoptSpawned()
{
    const auto* live = world.file.level.parts.find<LiveGroups>();
    if (!live || live->nextIndex == nextSpawned)
        return;
    const std::vector<Rig>& rigs = world.file.level.parts.get<LevelPhysics>().rigs;
    for (auto entry = live->spawned.lower_bound(std::exchange(nextSpawned, live->nextIndex));
         entry != live->spawned.end(); ++entry) {
        const Spawned& instance = entry->second;
        if (instance.templateIndex + 1 >= rigs.size())
            continue;
        const Rig& rig = rigs[instance.templateIndex + 1];
        Site site{.instance = instance.group};
        site.sprite = [&](std::uint32_t, Slot slot) {
            const auto found = std::ranges::find(instance.givenSlots, slot);
            return found == instance.givenSlots.end() ? Sprite{}
                                                      : instance.sprites[found - instance.givenSlots.begin()];
        };
        site.group = [&](std::uint32_t member) { return Group{load, instance.group.index + member}; };
        for (const RigBody& body : rig.bodies) {
            const std::uint32_t own = body.links.count > 0 ? rig.links[body.links.first].index : 0;
            const std::size_t member = std::min<std::size_t>(own, instance.members.size() - 1);
            const Point given(instance.given[member].x, instance.given[member].y);
            site.places.push_back(
                {instance.members[member].position - instance.turned(given), instance.place.rotation});
        }
        add(rig, site);
    }
}

void Physics::State::add(const Rig& rig, const Site& site)
{
    const std::uint32_t first = lastIndex + 1;
    std::vector<std::pair<b2Fixture*, const RigShape*>> fixtures;
    const Solver::Made made = solver.add(rig, site.places, [&](b2Fixture* fixture, const RigShape& shape) {
        fixtures.emplace_back(fixture, &shape);
    });
    for (std::size_t at = 0; at < rig.bodies.size(); ++at) {
        const RigBody& body = rig.bodies[at];
        Record& record = bodies[++lastIndex];
        record.native = made.bodies[at];
        record.instance = site.instance;
        record.name = rig.textOf(body.name);
        record.before = record.shown = solver.stanceOf(*record.native);
        std::vector<Sprite> sprites;
        for (const Slot slot : partOf(rig.sprites, body.sprites))
            sprites.push_back(site.sprite(body.layer, slot));
        record.riders = mover.gather(sprites, record.shown);
        for (const Riders::Rider& rider : record.riders.sprites)
            bySprite[keyOfSprite(rider.sprite)] = lastIndex;
        for (const RigLink& link : partOf(rig.links, body.links)) {
            if (const Group group = link.kind == RigLink::Group ? site.group(link.index) : Group{}) {
                record.groups.push_back(group);
                byGroup.emplace(group.index, lastIndex);
            } else if (link.kind == RigLink::Tiles) {
                record.tileLayers.push_back(link);
            }
        }
        byNative[record.native] = lastIndex;
        byName.emplace(record.name, lastIndex);
    }
    for (const auto& [fixture, shape] : fixtures) {
        const Body body = handleOf(fixture->GetBody());
        log.name(fixture, std::uint64_t{first} << 32 | static_cast<std::uint32_t>(shape - rig.shapes.data()),
                 {body, find(body)->name, rig.textOf(shape->name)});
    }
    for (std::size_t at = 0; at < rig.joints.size(); ++at)
        joints[++lastIndex] = {made.joints[at], rig.textOf(rig.joints[at].name)};
}

void Physics::State::remove(Body body)
{
    Record& record = *find(body);
    for (const b2JointEdge* edge = record.native->GetJointList(); edge; edge = edge->next)
        std::erase_if(joints, [&](const auto& entry) { return entry.second.native == edge->joint; });
    std::vector<const b2Fixture*> fixtures;
    for (const b2Fixture* fixture = record.native->GetFixtureList(); fixture; fixture = fixture->GetNext())
        fixtures.push_back(fixture);
    solver.destroy(record.native);
    for (const b2Fixture* fixture : fixtures)
        log.forget(fixture);
    for (const Riders::Rider& rider : record.riders.sprites) {
        if (const auto entry = bySprite.find(keyOfSprite(rider.sprite));
            entry != bySprite.end() && entry->second == body.index)
            bySprite.erase(entry);
    }
    for (const Group group : record.groups)
        byGroup.erase({group.index, body.index});
    mover.remove(record.riders);
    for (const RigLink& tiles : record.tileLayers)
        setTileLayerVisible(*owner, {load, tiles.index}, false);
    byNative.erase(record.native);
    byName.erase({record.name, body.index});
    bodies.erase(body.index);
}

Physics::State::Record* Physics::State::find(Body body)
{
    const auto found = body.load == load ? bodies.find(body.index) : bodies.end();
    return found == bodies.end() ? nullptr : &found->second;
}

Body Physics::State::handleOf(const b2Body* native) const
{
    const auto found = byNative.find(native);
    return found == byNative.end() ? Body{} : Body{load, found->second};
}

void Physics::State::takeStep()
{
    for (auto& [index, record] : bodies)
        record.before = solver.stanceOf(*record.native);
    solver.step();
    log.settle();
}

void Physics::State::show(Record& record, double share)
{
    const Stance now = solver.stanceOf(*record.native);
    const Stance between{now.position + (record.before.position - now.position) * (1 - share),
                         now.angle + (record.before.angle - now.angle) * (1 - share)};
    if (between == record.shown || !std::isfinite(between.position.x + between.position.y + between.angle))
        return;
    mover.move(record.riders, record.shown = between);
    for (const RigLink& tiles : record.tileLayers)
        placeTileLayer(*owner, {load, tiles.index}, vectorOf(between(tiles.offset)),
                       between.angle + tiles.rotation);
}

int Physics::update(double milliseconds, const std::function<void()>& beforeStep)
{
    State& now = state();
    const double length = stepMilliseconds();
    now.due += milliseconds > 0 ? std::min(milliseconds, kMostMillisecondsDue) : 0;
    int steps = 0;
    for (; now.due + kStepLeeway >= length; now.due -= length, ++steps) {
        if (beforeStep)
            beforeStep();
        state().takeStep();
    }
    now.log.publish();
    for (auto& [index, record] : now.bodies)
        now.show(record, std::max(now.due, 0.0) / length);
    return steps;
}

void Physics::step()
{
    State& now = state();
    now.takeStep();
    now.log.publish();
    for (auto& [index, record] : now.bodies)
        now.show(record, 1);
}

double Physics::stepMilliseconds() const
{
    return state().solver.stepMilliseconds();
}

const std::vector<Contact>& Physics::contacts() const
{
    return state().log.published();
}

b2World& Physics::native() const
{
    return state().solver.world();
}

double Physics::pixelsPerMetre() const
{
    return state().solver.settings().pixelsPerMetre;
}

} // namespace diorama::game
