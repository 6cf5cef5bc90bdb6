// Groups as one thing, whether placed or spawned.

#include "render/runtime/spawned_scopes.h"
#include "render/runtime/world_state.h"

#include <cmath>

namespace diorama::game {
namespace {

/// Calls `visit(index)` for a placed group's entry among the names, and then for each that holds it.
template <class Visit>
void forEachHolder(const World::State& state, std::uint32_t index, Visit visit)
{
    constexpr int kDeepest = 64;
    const std::vector<std::uint32_t>& holders = state.file.level.parts.get<LevelTemplates>().holders;
    const auto first =
        static_cast<std::uint32_t>(state.names().all(NameKind::Group).data() - state.names().entries.data());
    visit(index);
    for (int depth = 0; depth < kDeepest && index - first < holders.size() && holders[index - first] != 0;
         ++depth)
        visit(index = first + holders[index - first] - 1);
}

/// Zero if there is none.
std::uint32_t spawnedMemberNamed(const World& world, SpawnedMember holder, std::string_view name, bool sprite,
                                 std::size_t occurrence)
{
    const auto& all = world.state().file.level.parts.get<LevelTemplates>();
    const std::span<const TemplateMember> given = holder.instance->given;
    for (std::uint32_t member = holder.member + 1; member < given[holder.member].end; ++member) {
        if ((given[member].isSprite != 0) == sprite && all.textOf(given[member].name) == name &&
            occurrence-- == 0)
            return member;
    }
    return 0;
}

} // namespace

std::vector<Sprite> World::members(Group group) const
{
    std::vector<Sprite> sprites;
    if (const SpawnedMember spawned = spawnedMember(*this, group)) {
        std::ranges::copy_if(spawned.instance->spritesOf(spawned.member), std::back_inserter(sprites),
                             [this](Sprite sprite) { return exists(sprite); });
    }
    const NameEntry* entry = state_->entry(group);
    for (std::size_t run = 0; entry && run < entry->values.count; run += 2) {
        const std::span<const Slot> runs = state_->names().valuesOf(*entry);
        for (Slot slot = runs[run]; slot < runs[run + 1]; ++slot) {
            if (const Sprite sprite = state_->spriteAt(entry->layer, slot); exists(sprite))
                sprites.push_back(sprite);
        }
    }
    return sprites;
}

bool World::contains(Group group, Sprite sprite) const
{
    const NameEntry* entry = state_->entry(group);
    if (const SpawnedMember spawned = entry ? SpawnedMember{} : spawnedMember(*this, group))
        return exists(sprite) && std::ranges::count(spawned.instance->spritesOf(spawned.member), sprite) > 0;
    if (!entry || !exists(sprite) || entry->layer != sprite.layer.index)
        return false;
    const std::span<const Slot> runs = state_->names().valuesOf(*entry);
    return (std::upper_bound(runs.begin(), runs.end(), sprite.slot) - runs.begin()) % 2 == 1;
}

std::optional<Vec2> World::groupPosition(Group group) const
{
    if (const SpawnedMember spawned = spawnedMember(*this, group))
        return vectorOf(spawned.instance->members[spawned.member].position);
    const NameEntry* entry = state_->entry(group);
    if (!entry)
        return std::nullopt;
    Point position(entry->x, entry->y);
    const auto& shifts = state_->file.level.parts.get<LiveGroups>().shifts;
    forEachHolder(*state_, group.index, [&](std::uint32_t index) {
        if (const auto shift = shifts.find(index); shift != shifts.end())
            position += shift->second;
    });
    return vectorOf(position);
}

bool setGroupPosition(World& world, Group group, Vec2 position)
{
    const std::optional<Vec2> before = world.groupPosition(group);
    if (!before || !(std::abs(position.x) + std::abs(position.y) < 1e30))
        return false;
    const Point shift = pointOf(position) - pointOf(*before);
    shiftScopeOf(world, group, shift);
    for (const Sprite sprite : world.members(group))
        world.setPosition(sprite, vectorOf(pointOf(world.position(sprite).value_or(Vec2{})) + shift));
    if (const SpawnedMember spawned = spawnedMember(world, group)) {
        for (std::uint32_t member = spawned.member; member < spawned.instance->given[spawned.member].end;
             ++member)
            spawned.instance->members[member].position += shift;
    } else {
        world.state().file.level.parts.edit<LiveGroups>().shifts.try_emplace(group.index, 0).first->second +=
            shift;
    }
    return true;
}

Sprite findMember(const World& world, Group group, std::string_view name, std::size_t occurrence)
{
    if (const SpawnedMember spawned = spawnedMember(world, group)) {
        const std::uint32_t member = spawnedMemberNamed(world, spawned, name, true, occurrence);
        const Sprite sprite = member == 0 ? Sprite{} : spawned.instance->spritesOf(member).front();
        return world.exists(sprite) ? sprite : Sprite{};
    }
    const World::State& state = world.state();
    for (const NameEntry& entry : state.names().find(NameKind::Sprite, {}, name)) {
        const Sprite sprite = state.spriteAt(entry.layer, state.names().valuesOf(entry)[0]);
        if (world.contains(group, sprite) && occurrence-- == 0)
            return sprite;
    }
    return {};
}

Group findMemberGroup(const World& world, Group group, std::string_view name, std::size_t occurrence)
{
    if (const SpawnedMember spawned = spawnedMember(world, group)) {
        const std::uint32_t member = spawnedMemberNamed(world, spawned, name, false, occurrence);
        return member == 0 ? Group{} : Group{group.load, spawned.instance->group.index + member};
    }
    const World::State& state = world.state();
    for (const NameEntry& entry :
         state.entry(group) ? state.names().find(NameKind::Group, {}, name) : std::span<const NameEntry>()) {
        const auto own = static_cast<std::uint32_t>(&entry - state.names().entries.data());
        bool inside = false;
        forEachHolder(state, own, [&](std::uint32_t index) {
            inside = inside || (index == group.index && index != own);
        });
        if (inside && occurrence-- == 0)
            return {group.load, own};
    }
    return {};
}

} // namespace diorama::game
