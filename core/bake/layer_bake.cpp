#include "core/bake/layer_bake.h"

#include "core/bake/spatial_order.h"
#include "core/level/sort.h"

namespace diorama {
namespace {

/// An edit of more sprites than this gives new slots to those that went far, which keeps the index tight.
constexpr std::size_t kBulk = 256;
constexpr std::size_t kProgressStep = 1 << 14;
/// Finding an object's place in the file costs the layer's size.
constexpr std::size_t kMostPieceProblems = 200;

void sortOnce(std::vector<ObjectKey>& keys)
{
    std::stable_sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

} // namespace

void LayerBake::remove(ObjectKey key, ObjectType type)
{
    state_->faults.set(key, {});
    if (type == ObjectType::Sprite) {
        slots_.release(store(), std::exchange(state_->slotOf(key), kNoSlot));
    } else if (type == ObjectType::Group) {
        groups_.erase(key);
    } else if (const auto generator = generators_.extract(key)) {
        state_->problemsRevision += generator.mapped()->errors().size();
        generator.mapped()->clear(store(), slots_);
    } else if (const auto pieces = pieces_.extract(key)) {
        state_->problemsRevision += pieceErrors_.erase(key);
        for (const Slot slot : pieces.mapped())
            slots_.release(store(), slot);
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

    std::vector<ObjectKey> pieced;
    std::erase_if(dirty, [&](ObjectKey key) {
        const ObjectType type = scene.object(key).type;
        if (type == ObjectType::Sprite || type == ObjectType::Group || generators_.contains(key))
            return type != ObjectType::Sprite;
        if (std::unique_ptr<SpriteGenerator> generator = makeGenerator(type))
            generators_.emplace(key, std::move(generator));
        else
            pieced.push_back(key);
        return true;
    });
    if (!bakeSprites(dirty, progress))
        return false;

    // Their problems suggest the names of other textures and motions.
    if (!pieceErrors_.empty() && !outdated.empty()) {
        for (const auto& [key, made] : pieceErrors_)
            pieced.push_back(key);
        sortOnce(pieced);
    }
    for (const ObjectKey key : inSpatialOrder(pieced))
        bakePieces(key);

    for (const auto& [key, generator] : generators_) {
        state_->problemsRevision += generator->errors().size();
        generator->update(siteOf(key), changed, whole || outdated.affects(scene.object(key), layer()));
        state_->problemsRevision += generator->errors().size();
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
    if (dirty.size() > ownCount)
        sortOnce(dirty);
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
        const ObjectKey key = sprites[index];
        const Object& object = state_->scene.object(key);
        const Parentage& parentage = parentageOf(key);
        Fault fault;
        const SpriteState sprite = state_->encoder.encode(object, layer(), parentage, fault);
        state_->faults.set(key, fault);
        put(state_->slotOf(key), sprite, keyOf(key, sprite), object.visible && parentage.visible);
        if (index % kProgressStep == kProgressStep - 1 &&
            !progress(static_cast<double>(index) / static_cast<double>(sprites.size())))
            return false;
    }
    return true;
}

/// The pieces share one draw key, and their slots ascend to order them.
void LayerBake::bakePieces(ObjectKey key)
{
    Pieces made = makePieces(siteOf(key));
    state_->problemsRevision += pieceErrors_.erase(key) + made.errors.size() + made.notes.size();
    if (!made.errors.empty() || !made.notes.empty())
        pieceErrors_[key] = {{}, std::move(made.errors), std::move(made.notes)};

    std::vector<Slot>& slots = pieces_[key];
    if (slots.size() != made.sprites.size()) {
        for (const Slot slot : slots)
            slots_.release(store(), slot);
        slots = slots_.take(store(), std::vector(made.sprites.size(), key));
        std::ranges::sort(slots);
        state_->layerOverflowed = state_->layerOverflowed || slots.size() < made.sprites.size();
    }
    DrawKey drawKey = 0;
    for (const Pieces::Piece& piece : made.sprites)
        drawKey = std::max(drawKey, keyOf(key, piece.sprite));
    const bool visible = state_->scene.object(key).visible && parentageOf(key).visible;
    for (std::size_t index = 0; index < slots.size(); ++index)
        put(slots[index], made.sprites[index].sprite, drawKey, visible && made.sprites[index].visible);
}

DrawKey LayerBake::keyOf(ObjectKey key, const SpriteState& sprite) const
{
    const std::uint32_t order = state_->scene.placement(key).order;
    return layer().sort == LayerSort::Y ? footKey(state_->level.table, sprite, kObjectTie | order)
                                        : orderedKey(order);
}

void LayerBake::put(Slot slot, const SpriteState& sprite, DrawKey key, bool visible)
{
    Table& table = state_->level.table;
    const Address style = table.share(packStyle(sprite).used());
    store().put(table, slot, sprite, style, key,
                visible && style != 0 ? SlotState::Shown : SlotState::Hidden);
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

BakeSite LayerBake::siteOf(ObjectKey key)
{
    return {state_->scene,   key,     layer(), parentageOf(key),
            state_->encoder, store(), slots_,  state_->level.layers[index_].parts};
}

void LayerBake::work(Deadline deadline, const Window* focus)
{
    for (const auto& [key, generator] : generators_) {
        if (generator->pending() == 0 || std::chrono::steady_clock::now() >= deadline)
            continue;
        const std::size_t errors = generator->errors().size();
        generator->work(siteOf(key), deadline, focus);
        state_->problemsRevision += generator->errors().size() != errors ? 1 : 0;
    }
}

void LayerBake::reveal(const TileView& view)
{
    for (const auto& [key, generator] : generators_)
        generator->reveal(siteOf(key), view);
    store().settle(state_->level.table);
}

std::size_t LayerBake::pending() const
{
    std::size_t count = 0;
    for (const auto& [key, generator] : generators_)
        count += generator->pending();
    return count;
}

std::size_t LayerBake::expected()
{
    std::size_t count = 0;
    for (const auto& [key, generator] : generators_)
        count += count > kMaxLayerSprites ? 0 : generator->expected();
    return count;
}

Slot LayerBake::slotOf(ScatterInstance instance) const
{
    const auto generator = generators_.find(instance.scatter);
    return generator == generators_.end() ? kNoSlot : generator->second->slotOf(instance.id);
}

std::vector<Slot> LayerBake::slotsOf(ObjectKey key) const
{
    if (const auto generator = generators_.find(key); generator != generators_.end())
        return generator->second->allSlots();
    if (const auto pieces = pieces_.find(key); pieces != pieces_.end())
        return pieces->second;
    return state_->slotOf(key) == kNoSlot ? std::vector<Slot>() : std::vector{state_->slotOf(key)};
}

std::size_t LayerBake::spriteCountOf(ObjectKey key) const
{
    const auto generator = generators_.find(key);
    return generator == generators_.end() ? slotsOf(key).size() : generator->second->spriteCount();
}

SpriteSource LayerBake::sourceOf(Slot slot) const
{
    const ObjectKey owner = slots_.ownerOf(slot);
    const auto generator = generators_.find(owner);
    return {owner, generator == generators_.end() ? std::nullopt
                                                  : std::optional(generator->second->instanceAt(slot))};
}

void LayerBake::addProblems(std::vector<Problem>& problems) const
{
    const auto add = [&](ObjectKey key, const std::vector<Error>& errors, bool note = false) {
        for (const Error& error : errors)
            problems.push_back({{.path = state_->scene.pointerTo(key) + error.path, .message = error.message},
                                key,
                                {},
                                1,
                                note});
    };
    for (const auto& [key, generator] : generators_)
        add(key, generator->errors());
    for (const bool note : {false, true}) {
        for (std::size_t listed = 0; const auto& [key, made] : pieceErrors_) {
            const std::vector<Error>& errors = note ? made.notes : made.errors;
            if (!errors.empty() && ++listed > kMostPieceProblems)
                ++problems.back().count;
            else
                add(key, errors, note);
        }
    }
}

} // namespace diorama
