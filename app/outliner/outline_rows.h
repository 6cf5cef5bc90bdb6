#pragma once

#include "core/scene/scene.h"

#include <set>

namespace diorama {

/// A layer, or an object in it.
struct OutlineItem {
    LayerKey layer{};
    ObjectKey object{}; ///< None for the layer itself.

    bool isLayer() const { return object == kNoObject; }
    bool operator==(const OutlineItem&) const = default;
};

/// The objects of each layer that a search has found, front first.
using OutlineMatches = std::map<LayerKey, std::vector<ObjectKey>>;

/// Numbers a scene's layers and objects as the outliner lists them: front first, each group above its
/// members. It stores only what is folded, so nothing here costs the number of objects.
class OutlineRows {
public:
    /// `scene` must outlive this. Long layers and instances of prefabs start folded.
    explicit OutlineRows(const Scene& scene);

    /// Call after the scene's tree has changed.
    void update();
    /// Lists only these, with no nesting. Nothing lists the whole tree again.
    void setMatches(std::optional<OutlineMatches> matches);
    bool filtered() const { return matches_.has_value(); }

    int size() const { return size_; }
    OutlineItem at(int row) const;
    /// -1 if it is absent, folded away or filtered out.
    int rowOf(OutlineItem item) const;
    /// That of its last object, or its own. The layer must have a row.
    int lastRowOf(LayerKey layer) const;
    /// 0 for a layer.
    int depthOf(OutlineItem item) const;

    bool foldable(OutlineItem item) const;
    bool folded(OutlineItem item) const;
    void setFolded(OutlineItem item, bool folded);
    void setAllLayersFolded(bool folded);
    /// Unfolds whatever hides it.
    void reveal(OutlineItem item);

private:
    /// The members of a folded group, as places in its layer's list with nothing folded.
    struct Gap {
        std::size_t start = 0;
        std::size_t length = 0;
        std::size_t hiddenBefore = 0;
    };

    struct Block {
        LayerKey layer{};
        int row = 0; ///< Of the layer itself.
        std::vector<Gap> gaps;
        const std::vector<ObjectKey>* matches = nullptr;
    };

    void foldNewInstances();
    std::vector<Gap> gapsOf(std::vector<ObjectKey> foldedGroups) const;
    std::size_t placeOf(ObjectKey key) const;
    ObjectKey objectAt(const ObjectList& list, std::size_t place) const;

    const Scene& scene_;
    std::set<LayerKey> foldedLayers_;
    std::set<ObjectKey> foldedGroups_;
    std::size_t keysSeen_ = 0;
    std::optional<OutlineMatches> matches_;
    std::vector<Block> blocks_;
    int size_ = 0;
    /// The group last met at each depth and the row after it, which makes reading a run of rows quick.
    mutable std::array<std::pair<ObjectKey, std::size_t>, kMaxGroupDepth + 1> groupEnds_;
};

} // namespace diorama
