// Finding a world's entities.

#include "render/runtime/entity_access.h"
#include "render/runtime/world_state.h"

namespace diorama::game {
namespace {

/// A part of a running level: indices into its table, each made when first asked for.
struct EntityLookups {
    std::unordered_map<std::uint64_t, std::uint32_t> byId;
    std::unordered_map<std::uint64_t, std::uint32_t> byOwner;
    std::unordered_map<std::string_view, std::uint32_t> byName;
    std::unordered_map<std::string_view, std::vector<std::uint32_t>> byType;
};

Parts& partsOfLevel(const World& world)
{
    return world.state().file.level.parts;
}

const EntityTable& entityTableOf(const World& world)
{
    static const EntityTable none;
    const std::shared_ptr<const EntityTable>& table = partsOfLevel(world).get<LevelEntities>().table;
    return table ? *table : none;
}

template <class Visit>
void forEachPlacedEntity(const World& world, Visit visit)
{
    const std::vector<EntityEntry>& entries = entityTableOf(world).entities;
    for (std::uint32_t index = 0; index < entries.size(); ++index) {
        if (entries[index].owner != EntityOwner::Loose)
            visit(entries[index], index);
    }
}

bool stillExists(const World& world, const Entity& entity)
{
    return !entity.sprite || world.exists(entity.sprite);
}

std::uint64_t ownerKey(EntityOwner owner, std::uint64_t layer, std::uint32_t handle)
{
    return static_cast<std::uint64_t>(owner) << 60 | (owner == EntityOwner::Group ? 0 : layer << 32) | handle;
}

template <class Key, class KeyOf>
Entity placedEntity(const World& world, std::unordered_map<Key, std::uint32_t> EntityLookups::*lookup,
                    Key key, KeyOf keyOf)
{
    auto& indices = partsOfLevel(world).edit<EntityLookups>().*lookup;
    if (indices.empty())
        forEachPlacedEntity(world, [&](const EntityEntry& entry, std::uint32_t index) {
            indices.emplace(keyOf(entry), index);
        });
    const auto found = indices.find(key);
    const Entity entity = found == indices.end() ? Entity() : EntityAccess::at(world, found->second);
    return stillExists(world, entity) ? entity : Entity();
}

Entity entityOwnedBy(const World& world, std::uint64_t key)
{
    return placedEntity(world, &EntityLookups::byOwner, key, [](const EntityEntry& entry) {
        return ownerKey(entry.owner, entry.layer, entry.handle);
    });
}

template <class Matches>
Entity spawnedEntity(const World& world, Matches matches)
{
    for (const auto& instance : partsOfLevel(world).get<SpawnedEntities>().byInstance) {
        for (const Entity& entity : instance.second) {
            if (matches(entity) && stillExists(world, entity))
                return entity;
        }
    }
    return {};
}

} // namespace

Entity EntityAccess::at(const World& world, std::size_t index)
{
    const EntityTable& table = entityTableOf(world);
    Entity entity;
    if (index >= table.entities.size())
        return entity;
    const EntityEntry& entry = table.entities[index];
    const std::uint32_t load = world.state().load;
    entity.type = table.textOf(entry.type);
    entity.name = table.textOf(entry.name);
    entity.id = entry.id;
    entity.position = {entry.x, entry.y};
    if (entry.owner <= EntityOwner::Layer)
        entity.layer = {load, entry.layer};
    if (entry.owner == EntityOwner::Sprite)
        entity.sprite = {entity.layer, entry.handle};
    if (entry.owner == EntityOwner::Group)
        entity.group = {load, entry.handle};
    entity.table_ = partsOfLevel(world).get<LevelEntities>().table;
    entity.firstField_ = entry.fields.first;
    entity.fieldCount_ = entry.fields.count;
    return entity;
}

std::vector<Entity> entities(const World& world, std::string_view type)
{
    auto& byType = partsOfLevel(world).edit<EntityLookups>().byType;
    if (byType.empty()) {
        forEachPlacedEntity(world, [&](const EntityEntry& entry, std::uint32_t index) {
            byType[{}].push_back(index);
            if (entry.type.count > 0)
                byType[entityTableOf(world).textOf(entry.type)].push_back(index);
        });
    }
    std::vector<Entity> found;
    if (const auto indices = byType.find(type); indices != byType.end()) {
        found.reserve(indices->second.size());
        for (const std::uint32_t index : indices->second)
            found.push_back(EntityAccess::at(world, index));
    }
    for (const auto& instance : partsOfLevel(world).get<SpawnedEntities>().byInstance) {
        std::copy_if(instance.second.begin(), instance.second.end(), std::back_inserter(found),
                     [type](const Entity& entity) { return type.empty() || entity.type == type; });
    }
    std::erase_if(found, [&](const Entity& entity) { return !stillExists(world, entity); });
    return found;
}

Entity findEntity(const World& world, const Reference& reference)
{
    if (!reference)
        return {};
    const auto& instances = partsOfLevel(world).get<SpawnedEntities>().byInstance;
    if (const auto instance = instances.find(reference.instance); instance != instances.end()) {
        for (const Entity& entity : instance->second) {
            if (entity.id == reference.id)
                return stillExists(world, entity) ? entity : Entity();
        }
    }
    return placedEntity(world, &EntityLookups::byId, reference.id,
                        [](const EntityEntry& entry) { return entry.id; });
}

Entity findEntity(const World& world, std::string_view name)
{
    const auto nameOf = [&](const EntityEntry& entry) { return entityTableOf(world).textOf(entry.name); };
    return name.empty() ? Entity() : placedEntity(world, &EntityLookups::byName, name, nameOf);
}

Entity entityOf(const World& world, Sprite sprite)
{
    if (!world.exists(sprite))
        return {};
    const Entity placed =
        entityOwnedBy(world, ownerKey(EntityOwner::Sprite, sprite.layer.index, sprite.slot));
    return placed ? placed
                  : spawnedEntity(world, [sprite](const Entity& entity) { return entity.sprite == sprite; });
}

Entity entityOf(const World& world, Group group)
{
    if (world.state().entry(group))
        return entityOwnedBy(world, ownerKey(EntityOwner::Group, 0, group.index));
    return group ? spawnedEntity(world, [group](const Entity& entity) { return entity.group == group; })
                 : Entity();
}

Entity entityOf(const World& world, Layer layer)
{
    return world.state().live(layer) ? entityOwnedBy(world, ownerKey(EntityOwner::Layer, layer.index, 0))
                                     : Entity();
}

Entity sceneEntity(const World& world)
{
    return entityOwnedBy(world, ownerKey(EntityOwner::Scene, 0, 0));
}

} // namespace diorama::game
