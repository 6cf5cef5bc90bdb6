#include "core/bake/baker.h"

#include "core/bake/fault_list.h"
#include "core/bake/scatter_bake.h"
#include "core/bake/spatial_order.h"
#include "core/level/sort.h"

namespace diorama {
namespace {

/// An edit of more sprites than this gives new slots to those that went far, which keeps the index tight.
constexpr std::size_t kBulk = 256;
/// Edits leave unused blocks in the table. Past twice its fresh size and this much, it is built again.
constexpr std::size_t kSpareTexels = 1 << 22;
constexpr std::size_t kProgressStep = 1 << 14;

/// The settings that end up inside a layer's sprites.
bool bakesAlike(const LayerSettings& a, const LayerSettings& b)
{
    return a.texture == b.texture && a.sort == b.sort && a.gravity == b.gravity &&
           a.scrollFactorX == b.scrollFactorX && a.scrollFactorY == b.scrollFactorY;
}

} // namespace

class Baker::State {
public:
    explicit State(ArtLibrary& art) : encoder(std::in_place, art, level), art_(art) {}

    bool update(const Scene& next, const Progress& progress);
    void work(Deadline deadline, const Window* focus);
    std::size_t pending() const;
    Slot slotOf(ObjectKey key) const
    {
        return static_cast<std::size_t>(key) < slots_.size() ? slots_[static_cast<std::size_t>(key)]
                                                             : kNoSlot;
    }

    Scene scene;
    Level level;
    std::optional<SpriteEncoder> encoder;
    std::vector<LayerSlots> layerSlots; ///< In step with the level's layers.
    std::map<ObjectKey, ScatterBake> scatters;
    FaultList faults;
    bool layerOverflowed = false;
    Revision problemsRevision = 0;

private:
    void reset();
    void removeGone(const Scene& next, std::span<const ObjectKey> changed);
    /// Returns, for each layer, whether all of it must be baked again.
    std::vector<bool> arrangeLayers(const Scene& next);
    std::vector<ObjectKey> dirtyIn(int layer, std::span<const ObjectKey> changed, bool whole,
                                   const SpriteEncoder::Outdated& outdated) const;
    void bakeGroups(int layer, std::vector<ObjectKey>& dirty);
    bool enterGroup(int layer, ObjectKey group);
    bool bakeSprites(int layer, std::span<const ObjectKey> dirty, const Progress& progress);
    void bakeSprite(int layer, ObjectKey key, Slot slot);
    Footing footingOf(int layer, ObjectKey key) const;
    const Parentage& parentageOf(int layer, ObjectKey key) const;
    ScatterSite siteOf(ObjectKey scatter);
    void settle();

    ArtLibrary& art_;
    std::vector<Slot> slots_; ///< By key.
    std::vector<Parentage> layerParentages_;
    std::unordered_map<ObjectKey, Parentage> groups_;
    std::size_t freshTableSize_ = 0;
    bool interrupted_ = false;
};

void Baker::State::reset()
{
    scene = {};
    level = {};
    encoder.emplace(art_, level);
    layerSlots.clear();
    scatters.clear();
    faults = {};
    layerOverflowed = false;
    slots_.clear();
    groups_.clear();
    freshTableSize_ = 0;
}

bool Baker::State::update(const Scene& next, const Progress& progress)
{
    if (interrupted_ || layerOverflowed || level.table.overflowed() ||
        level.table.size() > 2 * freshTableSize_ + kSpareTexels)
        reset();
    interrupted_ = true;
    const bool hadFaults = !faults.empty();
    const SpriteEncoder::Outdated outdated = encoder->update(next);
    const std::vector<ObjectKey> changed = next.objectsChangedFrom(scene);
    removeGone(next, changed);
    const std::vector<bool> whole = arrangeLayers(next);
    scene = next;
    if (scene.keyLimit() > slots_.capacity())
        slots_.reserve(2 * scene.keyLimit());
    slots_.resize(std::max(slots_.size(), scene.keyLimit()), kNoSlot);

    const auto total = static_cast<double>(std::max<std::size_t>(scene.objectCount(), 1));
    double done = 0;
    for (int layer = 0; layer < std::ssize(level.layers); ++layer) {
        std::vector<ObjectKey> dirty = dirtyIn(layer, changed, whole[layer], outdated);
        bakeGroups(layer, dirty);
        const double from =
            std::exchange(done, done + static_cast<double>(scene.layers()[layer].objects.size()) / total);
        if (!bakeSprites(layer, dirty, partOf(progress, from, done)))
            return false;
    }
    for (auto& [key, scatter] : scatters) {
        const ScatterSite site = siteOf(key);
        const bool hadErrors = !scatter.errors().empty();
        scatter.update(site, changed,
                       whole[scene.layerIndex(scene.placement(key).layer)] ||
                           outdated.affects(scene.object(key), site.layer));
        problemsRevision += hadErrors || !scatter.errors().empty() ? 1 : 0;
    }
    settle();

    if (freshTableSize_ == 0)
        freshTableSize_ = level.table.size();
    if (hadFaults || !faults.empty() || !outdated.empty() || layerOverflowed || level.table.overflowed())
        ++problemsRevision;
    interrupted_ = false;
    return true;
}

void Baker::State::removeGone(const Scene& next, std::span<const ObjectKey> changed)
{
    for (const ObjectKey key : changed) {
        const ObjectType type = scene.object(key).type;
        if (!scene.contains(key) ||
            (next.placement(key).layer == scene.placement(key).layer && next.object(key).type == type))
            continue;
        const int layer = scene.layerIndex(scene.placement(key).layer);
        faults.set(key, {});
        if (type == ObjectType::Group) {
            groups_.erase(key);
        } else if (type == ObjectType::Scatter) {
            scatters[key].clear(level.layers[layer].sprites, layerSlots[layer]);
            scatters.erase(key);
            ++problemsRevision;
        } else {
            layerSlots[layer].release(level.layers[layer].sprites,
                                      std::exchange(slots_[static_cast<std::size_t>(key)], kNoSlot));
        }
    }
}

std::vector<bool> Baker::State::arrangeLayers(const Scene& next)
{
    level.width = next.view.width;
    level.height = next.view.height;
    level.background = next.view.background;
    level.pixelArt = next.view.pixelArt;

    std::vector<LevelLayer> layers;
    std::vector<LayerSlots> slots;
    std::vector<bool> whole;
    layerParentages_.clear();
    for (const Layer& layer : next.layers()) {
        const int old = scene.layerIndex(layer.key);
        layers.push_back({layer.name, layer.type, layer.blend, layer.sort, static_cast<float>(layer.alpha),
                          layer.visible, old < 0 ? SpriteStore() : std::move(level.layers[old].sprites)});
        slots.push_back(old < 0 ? LayerSlots() : std::move(layerSlots[old]));
        whole.push_back(old < 0 || !bakesAlike(scene.layers()[old], layer));
        layerParentages_.push_back(SpriteEncoder::parentageOf(layer));
    }
    level.layers = std::move(layers);
    layerSlots = std::move(slots);
    return whole;
}

std::vector<ObjectKey> Baker::State::dirtyIn(int layer, std::span<const ObjectKey> changed, bool whole,
                                             const SpriteEncoder::Outdated& outdated) const
{
    const Layer& source = scene.layers()[layer];
    if (whole)
        return source.objects.slice(0, source.objects.size());
    std::vector<ObjectKey> dirty;
    if (outdated.empty() && changed.size() < source.objects.size()) {
        std::ranges::copy_if(changed, std::back_inserter(dirty),
                             [&](ObjectKey key) { return scene.placement(key).layer == source.key; });
        return dirty;
    }
    std::vector<bool> isChanged(changed.empty() ? 0 : static_cast<std::size_t>(changed.back()) + 1);
    for (const ObjectKey key : changed)
        isChanged[static_cast<std::size_t>(key)] = true;
    source.objects.forEach([&](ObjectKey key) {
        const auto index = static_cast<std::size_t>(key);
        if ((index < isChanged.size() && isChanged[index]) ||
            (!outdated.empty() && outdated.affects(scene.object(key), source)))
            dirty.push_back(key);
    });
    return dirty;
}

/// Also adds to `dirty` the members of groups that now hand down something else, and notes new scatters.
void Baker::State::bakeGroups(int layer, std::vector<ObjectKey>& dirty)
{
    std::vector<ObjectKey> groups;
    for (const ObjectKey key : dirty) {
        if (scene.object(key).type == ObjectType::Group)
            groups.push_back(key);
        else if (scene.object(key).type == ObjectType::Scatter)
            scatters.try_emplace(key);
    }
    std::ranges::sort(groups, {}, [&](ObjectKey key) { return scene.placement(key).order; });

    const ObjectList& objects = scene.layers()[layer].objects;
    const std::size_t ownCount = dirty.size();
    for (const ObjectKey group : groups) {
        if (!enterGroup(layer, group) || ownCount == objects.size())
            continue;
        for (const ObjectKey member : objects.slice(scene.rowOf(group) + 1, scene.rowAfter(group))) {
            if (scene.object(member).type == ObjectType::Group)
                enterGroup(layer, member);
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
bool Baker::State::enterGroup(int layer, ObjectKey group)
{
    Fault fault;
    const Parentage inner =
        encoder->enter(scene.object(group), scene.layers()[layer], parentageOf(layer, group), fault);
    faults.set(group, fault);
    const auto [entry, added] = groups_.try_emplace(group, inner);
    return added || std::exchange(entry->second, inner) != inner;
}

bool Baker::State::bakeSprites(int layer, std::span<const ObjectKey> dirty, const Progress& progress)
{
    SpriteStore& store = level.layers[layer].sprites;
    std::size_t baked = 0;
    const auto cancelled = [&] {
        return ++baked % kProgressStep == 0 &&
               !progress(static_cast<double>(baked) / static_cast<double>(dirty.size()));
    };

    std::vector<Keyed> homeless;
    homeless.reserve(dirty.size());
    for (const ObjectKey key : dirty) {
        if (scene.object(key).type != ObjectType::Sprite)
            continue;
        Slot& slot = slots_[static_cast<std::size_t>(key)];
        if (slot != kNoSlot && dirty.size() > kBulk &&
            farApart(diorama::footingOf(level.table, store.record(slot)), footingOf(layer, key)))
            layerSlots[layer].release(store, std::exchange(slot, kNoSlot));
        if (slot == kNoSlot) {
            homeless.push_back({spatialOrder(footingOf(layer, key)), static_cast<std::uint32_t>(key)});
            continue;
        }
        bakeSprite(layer, key, slot);
        if (cancelled())
            return false;
    }

    std::vector<ObjectKey> keys;
    {
        std::vector<Keyed> scratch;
        sortKeyed(homeless, scratch);
        keys.reserve(homeless.size());
        for (const Keyed& item : std::exchange(homeless, {}))
            keys.push_back(ObjectKey{item.value});
    }
    const std::vector<Slot> slots = layerSlots[layer].take(store, keys);
    layerOverflowed = layerOverflowed || slots.size() < keys.size();
    for (std::size_t index = 0; index < slots.size(); ++index) {
        bakeSprite(layer, keys[index], slots_[static_cast<std::size_t>(keys[index])] = slots[index]);
        if (cancelled())
            return false;
    }
    return true;
}

void Baker::State::bakeSprite(int layer, ObjectKey key, Slot slot)
{
    const Object& object = scene.object(key);
    const Layer& settings = scene.layers()[layer];
    const Parentage& parentage = parentageOf(layer, key);
    Fault fault;
    const SpriteState sprite = encoder->encode(object, settings, parentage, fault);
    faults.set(key, fault);
    const std::uint32_t order = scene.placement(key).order;
    const Address style = level.table.share(packStyle(sprite).used());
    level.layers[layer].sprites.put(
        level.table, slot, sprite, style,
        settings.sort == LayerSort::Y ? footKey(level.table, sprite, kObjectTie | order) : orderedKey(order),
        object.visible && parentage.visible && style != 0 ? SlotState::Shown : SlotState::Hidden);
}

Footing Baker::State::footingOf(int layer, ObjectKey key) const
{
    const Object& object = scene.object(key);
    const Parentage& parentage = parentageOf(layer, key);
    return {parentage.origin + parentage.axes * object.position(),
            parentage.scroll * Point(object.scrollFactorX, object.scrollFactorY)};
}

const Parentage& Baker::State::parentageOf(int layer, ObjectKey key) const
{
    const ObjectKey parent = scene.placement(key).parent;
    return parent == kNoObject ? layerParentages_[layer] : groups_.at(parent);
}

ScatterSite Baker::State::siteOf(ObjectKey scatter)
{
    const int layer = scene.layerIndex(scene.placement(scatter).layer);
    return {scene,
            scatter,
            scene.layers()[layer],
            parentageOf(layer, scatter),
            *encoder,
            level.layers[layer].sprites,
            layerSlots[layer]};
}

void Baker::State::settle()
{
    for (LevelLayer& layer : level.layers)
        layer.sprites.settle(level.table);
}

void Baker::State::work(Deadline deadline, const Window* focus)
{
    const std::size_t tableSize = level.table.size();
    for (auto& [key, scatter] : scatters) {
        if (scatter.pending() == 0 || std::chrono::steady_clock::now() >= deadline)
            continue;
        const std::size_t errors = scatter.errors().size();
        scatter.work(siteOf(key), deadline, focus);
        problemsRevision += scatter.errors().size() != errors ? 1 : 0;
    }
    settle();
    freshTableSize_ += (level.table.size() - tableSize) / 2;
}

std::size_t Baker::State::pending() const
{
    std::size_t count = 0;
    for (const auto& [key, scatter] : scatters)
        count += scatter.pending();
    return count;
}

Baker::Baker(ArtLibrary& art) : state_(std::make_unique<State>(art)) {}

Baker::~Baker() = default;

bool Baker::update(const Scene& scene, const Progress& progress)
{
    return state_->update(scene, progress);
}

bool Baker::busy() const
{
    return state_->pending() > 0;
}

void Baker::work(Deadline deadline, const Window& focus)
{
    state_->work(deadline, &focus);
    state_->work(deadline, nullptr);
}

bool Baker::finish(const Progress& progress)
{
    const auto total = static_cast<double>(state_->pending());
    while (busy()) {
        if (!proceed(progress, 1 - static_cast<double>(state_->pending()) / total))
            return false;
        state_->work(std::chrono::steady_clock::now() + std::chrono::milliseconds(50), nullptr);
    }
    return true;
}

const Level& Baker::level() const
{
    return state_->level;
}

const Scene& Baker::scene() const
{
    return state_->scene;
}

SpriteRef Baker::spriteOf(ObjectKey object) const
{
    const Slot slot = state_->slotOf(object);
    return slot == kNoSlot ? SpriteRef{}
                           : SpriteRef{scene().layerIndex(scene().placement(object).layer), slot};
}

SpriteRef Baker::spriteOf(ScatterInstance instance) const
{
    const auto scatter = state_->scatters.find(instance.scatter);
    const Slot slot = scatter == state_->scatters.end() ? kNoSlot : scatter->second.slotOf(instance.id);
    return slot == kNoSlot ? SpriteRef{}
                           : SpriteRef{scene().layerIndex(scene().placement(instance.scatter).layer), slot};
}

std::vector<Slot> Baker::slotsOfScatter(ObjectKey scatter) const
{
    const auto found = state_->scatters.find(scatter);
    return found == state_->scatters.end() ? std::vector<Slot>() : found->second.allSlots();
}

SpriteSource Baker::sourceOf(SpriteRef sprite) const
{
    const ObjectKey owner = state_->layerSlots[sprite.layer].ownerOf(sprite.slot);
    const auto scatter = state_->scatters.find(owner);
    return {owner, scatter == state_->scatters.end()
                       ? std::nullopt
                       : std::optional(scatter->second.instanceAt(sprite.slot))};
}

SpriteEncoder& Baker::encoder()
{
    return *state_->encoder;
}

std::vector<Problem> Baker::problems(std::size_t repeats) const
{
    std::vector<Problem> problems;
    for (const auto& [name, texture] : scene().textures) {
        for (Error& error : state_->encoder->errors(name))
            problems.push_back({.error = std::move(error), .texture = name});
        for (Error& note : state_->encoder->notes(name))
            problems.push_back({.error = std::move(note), .texture = name, .note = true});
    }
    std::ranges::move(state_->faults.problems(scene(), *state_->encoder, repeats),
                      std::back_inserter(problems));
    for (const auto& [key, scatter] : state_->scatters) {
        for (const Error& error : scatter.errors())
            problems.push_back(
                {{.path = scene().pointerTo(key) + error.path, .message = error.message}, key});
    }
    if (state_->layerOverflowed)
        problems.push_back({{.path = "/layers",
                             .message = Text::tr("a layer has more than %1 sprites").arg(kMaxLayerSprites)}});
    if (level().table.overflowed())
        problems.push_back(
            {{.path = "/layers",
              .message = Text::tr(
                  "the sprites have too many different styles and animations: they need over 1 GB")}});
    return problems;
}

Revision Baker::problemsRevision() const
{
    return state_->problemsRevision;
}

} // namespace diorama
