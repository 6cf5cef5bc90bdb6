#include "app/outliner/outline_rows.h"

#include "core/prefab/prefab_uses.h"

namespace diorama {
namespace {

constexpr std::size_t kLongestUnfoldedLayer = 100;
/// Each folded group adds to the cost of every change to the tree.
constexpr std::size_t kMostFoldedInstances = 2000;

} // namespace

OutlineRows::OutlineRows(const Scene& scene) : scene_(scene)
{
    for (const Layer& layer : scene.layers()) {
        if (layer.objects.size() > kLongestUnfoldedLayer && scene.layers().size() > 1)
            foldedLayers_.insert(layer.key);
    }
    update();
}

void OutlineRows::foldNewInstances()
{
    const std::size_t first = std::exchange(keysSeen_, scene_.keyLimit());
    const ObjectId root = scene_.parts.get<PrefabSettings>().root;
    if (!scene_.parts.find<PrefabUses>())
        return;
    for (std::size_t index = first; index < keysSeen_ && foldedGroups_.size() < kMostFoldedInstances;
         ++index) {
        const auto key = static_cast<ObjectKey>(index);
        if (linkOf(scene_.object(key)) && scene_.object(key).details->id != root)
            foldedGroups_.insert(key);
    }
}

void OutlineRows::update()
{
    foldNewInstances();
    std::map<LayerKey, std::vector<ObjectKey>> folded;
    for (const ObjectKey group : foldedGroups_)
        folded[scene_.placement(group).layer].push_back(group);
    groupEnds_ = {};
    blocks_.clear();
    std::size_t rows = 0;
    for (auto layer = scene_.layers().rbegin(); layer != scene_.layers().rend(); ++layer) {
        if (matches_ && !matches_->contains(layer->key))
            continue;
        Block& block = blocks_.emplace_back(Block{layer->key, static_cast<int>(rows++)});
        if (matches_) {
            block.matches = &matches_->at(layer->key);
            rows += block.matches->size();
        } else if (!foldedLayers_.contains(layer->key)) {
            block.gaps = gapsOf(folded[layer->key]);
            rows += layer->objects.size();
            if (!block.gaps.empty())
                rows -= block.gaps.back().hiddenBefore + block.gaps.back().length;
        }
    }
    size_ = static_cast<int>(rows);
}

std::vector<OutlineRows::Gap> OutlineRows::gapsOf(std::vector<ObjectKey> foldedGroups) const
{
    foldedGroups = scene_.outermost(foldedGroups);
    std::vector<Gap> gaps;
    std::size_t hidden = 0;
    for (auto group = foldedGroups.rbegin(); group != foldedGroups.rend(); ++group) {
        gaps.push_back({placeOf(*group) + 1, scene_.rowAfter(*group) - scene_.rowOf(*group) - 1, hidden});
        hidden += gaps.back().length;
    }
    return gaps;
}

void OutlineRows::setMatches(std::optional<OutlineMatches> matches)
{
    matches_ = std::move(matches);
    update();
}

// Front first with groups above their members is the tree's post-order, reversed. An object's place in
// post-order is the last row of its subtree less its depth.
std::size_t OutlineRows::placeOf(ObjectKey key) const
{
    return scene_.findLayer(scene_.placement(key).layer)->objects.size() - scene_.rowAfter(key) +
           scene_.depthOf(key);
}

ObjectKey OutlineRows::objectAt(const ObjectList& list, std::size_t place) const
{
    for (int depth = 0;; ++depth) {
        const std::size_t row = list.size() - 1 - place + depth;
        ObjectKey key = list[row];
        for (int above = scene_.depthOf(key); above > depth; --above)
            key = scene_.placement(key).parent;
        if (scene_.object(key).type != ObjectType::Group)
            return key;
        auto& [group, end] = groupEnds_[std::min(depth, kMaxGroupDepth)];
        if (std::exchange(group, key) != key)
            end = scene_.rowAfter(key);
        if (end == row + 1)
            return key;
    }
}

OutlineItem OutlineRows::at(int row) const
{
    const Block& block = *std::prev(std::ranges::upper_bound(blocks_, row, {}, &Block::row));
    if (row == block.row)
        return {block.layer};
    std::size_t place = row - block.row - 1;
    if (block.matches)
        return {block.layer, (*block.matches)[place]};
    const auto after = std::ranges::upper_bound(block.gaps, place, {},
                                                [](const Gap& gap) { return gap.start - gap.hiddenBefore; });
    if (after != block.gaps.begin())
        place += std::prev(after)->hiddenBefore + std::prev(after)->length;
    return {block.layer, objectAt(scene_.findLayer(block.layer)->objects, place)};
}

int OutlineRows::rowOf(OutlineItem item) const
{
    const auto block = std::ranges::find(
        blocks_, item.isLayer() ? item.layer : scene_.placement(item.object).layer, &Block::layer);
    if (block == blocks_.end() || item.isLayer())
        return block == blocks_.end() ? -1 : block->row;
    if (block->matches) {
        const auto found = std::ranges::find(*block->matches, item.object);
        return found == block->matches->end()
                   ? -1
                   : block->row + 1 + static_cast<int>(found - block->matches->begin());
    }
    if (foldedLayers_.contains(block->layer))
        return -1;
    std::size_t place = placeOf(item.object);
    if (const auto after = std::ranges::upper_bound(block->gaps, place, {}, &Gap::start);
        after != block->gaps.begin()) {
        const Gap& gap = *std::prev(after);
        if (place < gap.start + gap.length)
            return -1;
        place -= gap.hiddenBefore + gap.length;
    }
    return block->row + 1 + static_cast<int>(place);
}

int OutlineRows::lastRowOf(LayerKey layer) const
{
    const auto next = std::next(std::ranges::find(blocks_, layer, &Block::layer));
    return (next == blocks_.end() ? size_ : next->row) - 1;
}

int OutlineRows::depthOf(OutlineItem item) const
{
    return item.isLayer() ? 0 : filtered() ? 1 : 1 + scene_.depthOf(item.object);
}

bool OutlineRows::foldable(OutlineItem item) const
{
    return !filtered() && (item.isLayer() || scene_.object(item.object).type == ObjectType::Group);
}

bool OutlineRows::folded(OutlineItem item) const
{
    return item.isLayer() ? foldedLayers_.contains(item.layer) : foldedGroups_.contains(item.object);
}

void OutlineRows::setFolded(OutlineItem item, bool folded)
{
    const auto mark = [folded](auto& set, auto key) {
        if (folded)
            set.insert(key);
        else
            set.erase(key);
    };
    if (item.isLayer())
        mark(foldedLayers_, item.layer);
    else
        mark(foldedGroups_, item.object);
    update();
}

void OutlineRows::setAllLayersFolded(bool folded)
{
    foldedLayers_.clear();
    for (const Layer& layer : scene_.layers()) {
        if (folded)
            foldedLayers_.insert(layer.key);
    }
    update();
}

void OutlineRows::reveal(OutlineItem item)
{
    if (item.isLayer())
        return;
    std::size_t unfolded = foldedLayers_.erase(item.layer);
    for (ObjectKey key = item.object; (key = scene_.placement(key).parent) != kNoObject;)
        unfolded += foldedGroups_.erase(key);
    if (unfolded > 0)
        update();
}

} // namespace diorama
