#pragma once

#include "core/bake/object_kinds.h"
#include "core/level/tile_stream.h"
#include "core/tiles/tile_layer.h"

namespace diorama {

/// The most tiles in a layer whose animation has no bound, since all of them are then sprites at once.
inline constexpr std::size_t kMostTravellingTiles = std::size_t{1} << 20;

/// Keeps a `TileMap` of the level's layer in step with an object of `ObjectType::Tiles`.
class TileBake : public SpriteGenerator {
public:
    void update(const BakeSite& site, std::span<const ObjectKey> changed, bool outdated) override;
    void clear(SpriteStore& store, LayerSlots& slots) override;
    std::size_t pending() const override { return 0; }
    void work(const BakeSite&, Deadline, const Window*) override {}
    void reveal(const BakeSite& site, const TileView& view) override;
    std::uint64_t instanceAt(Slot) const override { return 0; }
    Slot slotOf(std::uint64_t) const override { return kNoSlot; }
    std::vector<Slot> allSlots() const override { return tiles_->stream.shownSlots(); }
    const std::vector<Error>& errors() const override { return errors_; }

private:
    TileMap& attach(const BakeSite& site);
    void encode(const BakeSite& site, std::span<const Cell> chunks);
    void place(const BakeSite& site, Fault& fault);
    void findErrors(const BakeSite& site, const Fault& fault);
    void dropCellPage();

    Level* level_ = nullptr;
    StreamedTiles* tiles_ = nullptr;
    ObjectKey key_{};
    TileLayer baked_;
    Revision paletteRevision_ = 0;
    std::map<ChunkKey, Cell> missing_;    ///< The first cell of each chunk whose tile does not exist.
    std::optional<std::size_t> cellPage_; ///< The picture of an integer grid's cell.
    std::optional<TileView> lastView_;
    std::vector<Error> errors_;
};

/// Null unless the object is a tile layer of the baked scene.
const StreamedTiles* findTiles(const Baker& baker, ObjectKey key);

} // namespace diorama
