#include "core/level/visible_list.h"

#include <bit>

namespace diorama {
namespace {

constexpr Slot kBlockSize = SpriteStore::kBlockSize;
static_assert(kBlockSize == 64, "one word of `listed_` a block");

constexpr double kMargin = 1.0 / 16;
/// Under this many sprites, culling costs too little to be worth skipping.
constexpr std::size_t kManySprites = 16384;
constexpr std::size_t kKeptScratch = 1 << 17;

} // namespace

std::size_t VisibleList::update(const Table& table, const SpriteStore& store, const Query& query)
{
    listed_.resize(store.tree().blockCount());
    const bool otherFilter = revision_ == 0 || query.filterRevision != query_.filterRevision ||
                             (query.filter == nullptr) != (query_.filter == nullptr);
    const bool otherRules = query.cull != query_.cull || query.budget != query_.budget;
    const bool overBudget = query.budget > 0 && stride_ == 1 && slots_.size() > 2 * query.budget;

    std::size_t firstChanged = slots_.size();
    const bool mustPlan = otherFilter || otherRules || overBudget || !covers(store, query.window);
    if ((mustPlan && plan(store, query)) || otherFilter) {
        rebuild(table, store, query);
        firstChanged = 0;
    } else if (store.revision() != storeRevision_) {
        firstChanged = patch(table, store, query);
    }
    query_ = query;
    storeRevision_ = store.revision();
    if (found_.capacity() > kKeptScratch) {
        found_ = std::vector<Keyed>();
        scratch_ = std::vector<Keyed>();
    }
    return firstChanged;
}

bool VisibleList::covers(const SpriteStore& store, const Window& window) const
{
    // Whatever is in the window now was, when the list was made, within this box.
    BoundsNode then = store.tree().root();
    for (int axis = 0; axis < 2; ++axis) {
        Extent& extent = axis == 0 ? then.x : then.y;
        extent.anchor = window.camera[axis];
        extent.low = window.box.min[axis];
        extent.high = window.box.max[axis];
    }
    const bool zoomedIn = window.box.size().x < window_.box.size().x * 0.7;
    return !zoomedIn && window_.box.contains(then.at(window_.camera, window_.time - window.time));
}

bool VisibleList::plan(const SpriteStore& store, const Query& query)
{
    window_ = query.window;
    const Point margin = window_.box.size() * kMargin;
    window_.box = {window_.box.min - margin, window_.box.max + margin};

    const std::size_t shown = store.tree().root().shown;
    std::size_t near = 0;
    if (shown >= kManySprites || (query.budget > 0 && shown > query.budget))
        store.tree().forEachBlockIn(window_,
                                    [&](std::size_t, const BoundsNode& node, bool) { near += node.shown; });
    const bool whole = !query.cull || (near >= kManySprites && near >= shown - shown / 8);
    const auto stride =
        static_cast<Slot>(query.budget > 0 ? std::bit_ceil((near + query.budget - 1) / query.budget) : 1);
    const bool same = whole && whole_ && stride == 1 && stride_ == 1;
    whole_ = whole;
    stride_ = stride;
    return !same;
}

void VisibleList::collect(const Table& table, const SpriteStore& store, const Query& query, std::size_t block,
                          bool whollyInside)
{
    const auto first = static_cast<Slot>(block * kBlockSize);
    const bool hasLarge = store.tree().rows()[0][block].largest > query.largeSide;
    const Slot step = hasLarge ? 1 : stride_;
    for (Slot slot = (first + step - 1) & ~(step - 1); slot < first + kBlockSize; slot += step) {
        const std::uint64_t bit = std::uint64_t{1} << (slot - first);
        if ((listed_[block] & bit) != 0 || store.state(slot) != SlotState::Shown)
            continue;
        if (const Reach& reach = store.arrays().reaches[slot];
            (slot & (stride_ - 1)) != 0 &&
            std::max(reach.left + reach.right, reach.top + reach.bottom) <= query.largeSide)
            continue;
        if ((whollyInside || store.isNear(table, slot, window_)) &&
            (!query.filter || (*query.filter)(slot))) {
            listed_[block] |= bit;
            found_.push_back({store.key(slot), slot});
        }
    }
}

void VisibleList::rebuild(const Table& table, const SpriteStore& store, const Query& query)
{
    for (const Slot slot : slots_)
        listed_[slot / kBlockSize] = 0;
    found_.clear();
    if (whole_) {
        found_.reserve(store.spriteCount() / stride_);
        for (std::size_t block = 0; block < listed_.size(); ++block)
            collect(table, store, query, block, true);
    } else {
        store.tree().forEachBlockIn(window_, [&](std::size_t block, const BoundsNode&, bool whollyInside) {
            collect(table, store, query, block, whollyInside);
        });
    }
    sortKeyed(found_, scratch_);
    slots_.clear();
    if (found_.size() > slots_.capacity())
        slots_.reserve(found_.size() * 2);
    for (const Keyed& item : found_)
        slots_.push_back(item.value);
    ++revision_;
}

std::size_t VisibleList::patch(const Table& table, const SpriteStore& store, const Query& query)
{
    // A listed sprite that only moved stays listed, even off screen: the next rebuild drops it.
    bool dropped = false;
    store.tree().forEachBlockChanged(storeRevision_, [&](std::size_t block, bool reordered) {
        if (reordered && listed_[block] != 0) {
            listed_[block] = 0;
            dropped = true;
        }
    });
    std::size_t firstChanged = slots_.size();
    if (dropped) {
        const auto unlisted = [&](Slot slot) { return listed_[slot / kBlockSize] == 0; };
        const auto first = std::ranges::find_if(slots_, unlisted);
        firstChanged = first - slots_.begin();
        slots_.erase(std::remove_if(first, slots_.end(), unlisted), slots_.end());
    }

    found_.clear();
    store.tree().forEachBlockChanged(storeRevision_, [&](std::size_t block, bool) {
        const BoundsNode& node = store.tree().rows()[0][block];
        if (node.shown > static_cast<unsigned>(std::popcount(listed_[block])) &&
            (whole_ || node.at(window_.camera, window_.time).overlaps(window_.box)))
            collect(table, store, query, block, whole_);
    });
    sortKeyed(found_, scratch_);

    // Merged from the back, in place.
    std::size_t kept = slots_.size();
    slots_.resize(kept + found_.size());
    for (std::size_t left = found_.size(); left > 0; --left) {
        const Slot slot = found_[left - 1].value;
        std::size_t gallop = 1;
        while (gallop < kept && store.drawsBefore(slot, slots_[kept - gallop]))
            gallop *= 2;
        const auto end = slots_.begin() + static_cast<std::ptrdiff_t>(kept);
        const auto at = std::upper_bound(end - static_cast<std::ptrdiff_t>(std::min(gallop, kept)), end, slot,
                                         [&](Slot a, Slot b) { return store.drawsBefore(a, b); });
        std::move_backward(at, end, end + static_cast<std::ptrdiff_t>(left));
        kept = at - slots_.begin();
        slots_[kept + left - 1] = slot;
        firstChanged = std::min(firstChanged, kept);
    }
    if (dropped || !found_.empty())
        ++revision_;
    return std::min(firstChanged, slots_.size());
}

} // namespace diorama
