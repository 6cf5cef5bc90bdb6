#include "core/bake/layer_bake.h"

#include "core/bake/spatial_order.h"
#include "core/level/sort.h"

namespace diorama {
namespace {

/// An edit of more sprites than this gives new slots to those that went far, which keeps the index tight.
constexpr std::size_t kBulk = 256;
constexpr std::size_t kProgressStep = 1 << 14;

} // namespace

void LayerBake::remove(ObjectKey key, ObjectType type)
{
    state_->faults.set(key, {});
    if (type == ObjectType::Sprite) {
        slots_.release(store(), std::exchange(state_->slotOf(key), kNoSlot));
    } else if (type == ObjectType::Group) {
        groups_.erase(key);
    } else if (const auto scatter = scatters_.extract(key)) {
        state_->problemsRevision += scatter.mapped().errors().size();
        scatter.mapped().clear(store(), slots_);
    }
}

bool LayerBake::update(std::span<const ObjectKey> changed, bool whole,
                       const SpriteEncoder::Outdated& outdated, const Progress& progress)
{
    const Scene& scene = state_->scene;
    parentage_ = SpriteEncoder::parentageOf(layer());
    std::vector<ObjectKey> dirty =
        whole ? layer().objects.slice(0, layer().objects.size()) : dirtyAmong(changed, outdated);
    bakeGroups(dirty);

    std::erase_if(dirty, [&](ObjectKey key) {
        if (scene.object(key).type == ObjectType::Scatter)
            scatters_.try_emplace(key);
        return scene.object(key).type != ObjectType::Sprite;
    });
    if (!bakeSprites(dirty, progress))
        return false;

    for (auto& [key, scatter] : scatters_) {
        state_->problemsRevision += scatter.errors().size();
        scatter.update(siteOf(key), changed, whole || outdated.affects(scene.object(key), layer()));
        state_->problemsRevision += scatter.errors().size();
    }
    return true;
}

std::vector<ObjectKey> LayerBake::dirtyAmong(std::span<const ObjectKey> changed,
                                             const SpriteEncoder::Outdated& outdated) const
{
    const Scene& scene = state_->scene;
    std::vector<ObjectKey> dirty;
    if (outdated.empty() && changed.size() < layer().objects.size()) {
        std::ranges::copy_if(changed, std::back_inserter(dirty),
                             [&](ObjectKey key) { return scene.placement(key).layer == layer().key; });
        return dirty;
    }
    std::vector<bool> isChanged(changed.empty() ? 0 : static_cast<std::size_t>(changed.back()) + 1);
    for (const ObjectKey key : changed)
        isChanged[static_cast<std::size_t>(key)] = true;
    layer().objects.forEach([&](ObjectKey key) {
        const auto index = static_cast<std::size_t>(key);
        if ((index < isChanged.size() && isChanged[index]) ||
            (!outdated.empty() && outdated.affects(scene.object(key), layer())))
            dirty.push_back(key);
    });
    return dirty;
}

/// Adds to `dirty` the members of groups that now hand down something else.
void LayerBake::bakeGroups(std::vector<ObjectKey>& dirty)
{
    const Scene& scene = state_->scene;
    const auto isGroup = [&](ObjectKey key) { return scene.object(key).type == ObjectType::Group; };
    std::vector<ObjectKey> groups;
    std::ranges::copy_if(dirty, std::back_inserter(groups), isGroup);
    std::ranges::sort(groups, {}, [&](ObjectKey key) { return scene.placement(key).order; });

    const std::size_t ownCount = dirty.size();
    for (const ObjectKey group : groups) {
        if (!enterGroup(group) || ownCount == layer().objects.size())
            continue;
        for (const ObjectKey member : layer().objects.slice(scene.rowOf(group) + 1, scene.rowAfter(group))) {
            if (isGroup(member))
                enterGroup(member);
            else
                dirty.push_back(member);
        }
    }
    if (dirty.size() > ownCount) {
        std::stable_sort(dirty.begin(), dirty.end());
        dirty.erase(std::unique(dirty.begin(), dirty.end()), dirty.end());
    }
}

/// True if what the group hands down has changed.
bool LayerBake::enterGroup(ObjectKey group)
{
    Fault fault;
    const Parentage inner =
        state_->encoder.enter(state_->scene.object(group), layer(), parentageOf(group), fault);
    state_->faults.set(group, fault);
    const auto [entry, added] = groups_.try_emplace(group, inner);
    return added || std::exchange(entry->second, inner) != inner;
}

std::vector<ObjectKey> LayerBake::inSpatialOrder(std::span<const ObjectKey> keys) const
{
    std::vector<Keyed> items;
    items.reserve(keys.size());
    for (const ObjectKey key : keys)
        items.push_back({spatialOrder(footingOf(key)), static_cast<std::uint32_t>(key)});
    std::vector<Keyed> scratch;
    sortKeyed(items, scratch);
    std::vector<ObjectKey> sorted(keys.size());
    std::ranges::transform(items, sorted.begin(), [](const Keyed& item) { return ObjectKey{item.value}; });
    return sorted;
}

/// Takes their slots from sprites that a large edit has carried away from their neighbours.
void LayerBake::evictStrays(std::span<const ObjectKey> sprites)
{
    // When all of a layer goes the same way, neighbours at one depth stay neighbours.
    std::optional<Footing> shift;
    if (sprites.size() < store().spriteCount())
        shift = {Point(0), Point(0)};
    for (const ObjectKey key : sprites) {
        Slot& slot = state_->slotOf(key);
        if (slot == kNoSlot)
            continue;
        const Object& old = state_->previous.object(key);
        Footing before =
            state_->previous.placement(key).parent == kNoObject
                ? Footing{old.position(), parentage_.scroll * Point(old.scrollFactorX, old.scrollFactorY)}
                : diorama::footingOf(state_->level.table, store().record(slot));
        const Footing after = footingOf(key);
        if (!shift)
            shift = {after.position - before.position, after.scroll};
        if (shift->scroll == after.scroll)
            before.position += shift->position;
        if (farApart(before, after))
            slots_.release(store(), std::exchange(slot, kNoSlot));
    }
}

void LayerBake::assignSlots(std::span<const ObjectKey> sprites)
{
    std::vector<ObjectKey> homeless;
    std::ranges::copy_if(sprites, std::back_inserter(homeless),
                         [&](ObjectKey key) { return state_->slotOf(key) == kNoSlot; });
    homeless = inSpatialOrder(homeless);
    const std::vector<Slot> taken = slots_.take(store(), homeless);
    state_->layerOverflowed = state_->layerOverflowed || taken.size() < homeless.size();
    for (std::size_t index = 0; index < taken.size(); ++index)
        state_->slotOf(homeless[index]) = taken[index];
}

bool LayerBake::bakeSprites(std::span<const ObjectKey> sprites, const Progress& progress)
{
    if (sprites.size() > kBulk)
        evictStrays(sprites);
    assignSlots(sprites);
    for (std::size_t index = 0; index < sprites.size() && !state_->layerOverflowed; ++index) {
        // Objects lie in the order of their keys and slots in that of the world, so the writes are scattered.
        if (constexpr std::size_t kLookAhead = 8; index + kLookAhead < sprites.size())
            store().prefetch(state_->slotOf(sprites[index + kLookAhead]));
        bakeSprite(sprites[index]);
        if (index % kProgressStep == kProgressStep - 1 &&
            !progress(static_cast<double>(index) / static_cast<double>(sprites.size())))
            return false;
    }
    return true;
}

void LayerBake::bakeSprite(ObjectKey key)
{
    const Object& object = state_->scene.object(key);
    const Parentage& parentage = parentageOf(key);
    Fault fault;
    const SpriteState sprite = state_->encoder.encode(object, layer(), parentage, fault);
    state_->faults.set(key, fault);

    Table& table = state_->level.table;
    const Address style = table.share(packStyle(sprite).used());
    const std::uint32_t order = state_->scene.placement(key).order;
    const DrawKey drawKey =
        layer().sort == LayerSort::Y ? footKey(table, sprite, kObjectTie | order) : orderedKey(order);
    const bool shown = object.visible && parentage.visible && style != 0;
    store().put(table, state_->slotOf(key), sprite, style, drawKey,
                shown ? SlotState::Shown : SlotState::Hidden);
}

const Parentage& LayerBake::parentageOf(ObjectKey key) const
{
    const ObjectKey parent = state_->scene.placement(key).parent;
    return parent == kNoObject ? parentage_ : groups_.at(parent);
}

Footing LayerBake::footingOf(ObjectKey key) const
{
    const Object& object = state_->scene.object(key);
    const Parentage& parentage = parentageOf(key);
    return {parentage.origin + parentage.axes * object.position(),
            parentage.scroll * Point(object.scrollFactorX, object.scrollFactorY)};
}

ScatterSite LayerBake::siteOf(ObjectKey key)
{
    return {state_->scene, key, layer(), parentageOf(key), state_->encoder, store(), slots_};
}

void LayerBake::work(Deadline deadline, const Window* focus)
{
    for (auto& [key, scatter] : scatters_) {
        if (scatter.pending() == 0 || std::chrono::steady_clock::now() >= deadline)
            continue;
        const std::size_t errors = scatter.errors().size();
        scatter.work(siteOf(key), deadline, focus);
        state_->problemsRevision += scatter.errors().size() != errors ? 1 : 0;
    }
}

std::size_t LayerBake::pending() const
{
    std::size_t count = 0;
    for (const auto& [key, scatter] : scatters_)
        count += scatter.pending();
    return count;
}

Slot LayerBake::slotOf(ScatterInstance instance) const
{
    const auto scatter = scatters_.find(instance.scatter);
    return scatter == scatters_.end() ? kNoSlot : scatter->second.slotOf(instance.id);
}

std::vector<Slot> LayerBake::slotsOf(ObjectKey key) const
{
    if (const auto scatter = scatters_.find(key); scatter != scatters_.end())
        return scatter->second.allSlots();
    return state_->slotOf(key) == kNoSlot ? std::vector<Slot>() : std::vector{state_->slotOf(key)};
}

std::size_t LayerBake::spriteCountOf(ObjectKey key) const
{
    const auto scatter = scatters_.find(key);
    return scatter == scatters_.end() ? slotsOf(key).size() : scatter->second.spriteCount();
}

SpriteSource LayerBake::sourceOf(Slot slot) const
{
    const ObjectKey owner = slots_.ownerOf(slot);
    const auto scatter = scatters_.find(owner);
    return {owner,
            scatter == scatters_.end() ? std::nullopt : std::optional(scatter->second.instanceAt(slot))};
}

void LayerBake::addProblems(std::vector<Problem>& problems) const
{
    for (const auto& [key, scatter] : scatters_) {
        for (const Error& error : scatter.errors())
            problems.push_back(
                {{.path = state_->scene.pointerTo(key) + error.path, .message = error.message}, key});
    }
}

} // namespace diorama
