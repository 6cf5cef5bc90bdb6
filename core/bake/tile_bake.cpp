#include "core/bake/tile_bake.h"

#include "core/bake/cell_picture.h"
#include "core/level/layout.h"
#include "core/tiles/tileset.h"

#include <glm/common.hpp>

namespace diorama {

namespace {

constexpr std::size_t kMostMissingListed = 10;

/// Finds the codes of tiles, which mostly come in runs of one tileset.
class TileCoder {
public:
    explicit TileCoder(const TilePalette& palette) : palette_(palette) {}

    TileCode codeOf(Tile tile)
    {
        if (tile.empty())
            return 0;
        if (tile.tileset != name_) {
            name_ = tile.tileset;
            const auto [entry, added] = sets_.try_emplace(name_.index());
            if (added) {
                const auto found = std::ranges::find(palette_.sets, name_.str(), &TilePalette::Set::name);
                entry->second = found == palette_.sets.end() ? nullptr : &*found;
            }
            set_ = entry->second;
        }
        const TileCode code = set_ ? palette_.codeOf(*set_, tile.id, tile.flags) : 0;
        if (code == 0)
            return kMissingTile;
        overhang = std::max(overhang, palette_.tiles[code >> kTileFlagBits].overhang());
        return code;
    }

    double overhang = 0;

private:
    const TilePalette& palette_;
    std::unordered_map<std::uint32_t, const TilePalette::Set*> sets_;
    Symbol name_;
    const TilePalette::Set* set_ = nullptr;
};

bool reachesEdge(std::span<const Cell> chunks, const CellBox& cells)
{
    const CellBox inner = cells.empty() ? cells : CellBox{chunkOf(cells.min) + 1, chunkOf(cells.max) - 1};
    return std::ranges::any_of(chunks, [&](Cell chunk) { return !inner.contains(chunk); });
}

/// The editor's budget is for a whole layer, so its large tile layers share it.
std::size_t largeCountOf(const LayerTiles& tiles)
{
    constexpr std::size_t kFewChunks = 4;
    const auto isLarge = [](const auto& entry) { return entry.second.map.chunks.size() > kFewChunks; };
    return std::max<std::size_t>(std::ranges::count_if(tiles.all, isLarge), 1);
}

double swayOf(const Table& table, const TileMap& map)
{
    if (map.group == 0 || map.cells.empty())
        return 0;
    const Box own = map.grid.boundsOf(map.cells).grown(map.overhang);
    SpriteState farthest;
    farthest.group = map.group;
    if (map.swings)
        farthest.positionInGroup =
            glm::max(glm::abs(own.min), glm::abs(own.max)) + glm::abs(map.offsetInGroup);
    const Footprint footprint = footprintOf(table, farthest);
    if ((footprint.features.flags & layout::kAnyChannel) == 0)
        return 0;
    const Reach& reach = footprint.reach;
    const int most = std::max({reach.left, reach.top, reach.right, reach.bottom});
    return most == Reach::kUnbounded ? kInfinity : most;
}

} // namespace

TileMap& TileBake::attach(const BakeSite& site)
{
    key_ = site.key;
    level_ = &site.encoder.level();
    tiles_ = &site.levelParts.edit<LayerTiles>().all[static_cast<std::uint32_t>(key_)];
    return tiles_->map;
}

void TileBake::update(const BakeSite& site, std::span<const ObjectKey>, bool)
{
    TileMap& map = attach(site);
    const TileLayer& next = tileLayerOf(site.scene.object(key_));
    const Revision revision = level_->parts.get<TilePalette>().revision;
    const bool recoded =
        std::exchange(paletteRevision_, revision) != revision || next.content != baked_.content;
    const bool reshaped = map.grid != next || next.content != baked_.content;
    const bool restyled = recoded || reshaped || next.values != baked_.values;
    if (recoded) {
        map.chunks.clear();
        map.cells = {};
        map.overhang = 0;
        missing_.clear();
        baked_.cells = {};
    }
    const std::vector<Cell> chunks =
        next.cells.sameAs(baked_.cells) ? std::vector<Cell>() : next.cells.chunksChangedFrom(baked_.cells);
    if (restyled || !next.cells.sameAs(baked_.cells))
        baked_ = next;
    encode(site, chunks);
    if (reachesEdge(chunks, map.cells))
        map.cells = next.cells.bounds();

    TileFacts before = map;
    Fault fault;
    place(site, fault);
    if (restyled || before != map) {
        tiles_->stream.clear(site.store);
        map.valueColors.clear();
        for (const GridValue& value : next.values)
            map.valueColors[value.value] = value.color;
    }
    if (reshaped)
        dropCellPage();
    if (!missing_.empty()) {
        const Address frame = site.encoder.placeholder();
        map.standIn = {
            .picture = frame, .fit = TileFit::Stretch, .size = glm::vec2(level_->table[frame + 2])};
    }
    findErrors(site, fault);
    if (lastView_)
        reveal(site, *lastView_);
}

void TileBake::encode(const BakeSite& site, std::span<const Cell> chunks)
{
    TileMap& map = tiles_->map;
    TileCoder coder(site.encoder.level().parts.get<TilePalette>());
    for (const Cell chunk : chunks) {
        tiles_->stream.chunkChanged(chunk);
        missing_.erase(chunk);
        const TileChunk* tiles = baked_.cells.findChunk(chunk);
        if (!tiles) {
            map.chunks.erase(chunk);
            continue;
        }
        CodeChunk& codes = map.chunks[chunk];
        if (baked_.content == CellContent::Integers) {
            std::ranges::transform(*tiles, codes.begin(),
                                   [](Tile tile) { return TileCode{tile.id} << kTileFlagBits; });
            continue;
        }
        std::ranges::transform(*tiles, codes.begin(), [&](Tile tile) { return coder.codeOf(tile); });
        if (const auto first = std::ranges::find(codes, kMissingTile); first != codes.end())
            missing_.emplace(chunk, cellInChunk(chunk, static_cast<int>(first - codes.begin())));
    }
    map.overhang = std::max(map.overhang, coder.overhang);
}

/// The object is to its tiles what a group is to its members.
void TileBake::place(const BakeSite& site, Fault& fault)
{
    Object object = site.scene.object(key_);
    TileMap& map = tiles_->map;
    // An alpha that stands still costs less in each tile's record.
    const bool moves = object.animations.allocated() || !object.motion.empty();
    map.alpha = moves ? 1 : std::exchange(object.alpha, 1.0F);
    const Parentage inner = site.encoder.enter(object, site.layer, site.parentage, fault);
    map.grid = baked_;
    map.origin = inner.origin;
    map.axes = inner.axes;
    map.scroll = inner.scroll;
    map.offsetInGroup = inner.swings ? inner.offsetInGroup : Point(0);
    map.group = inner.group;
    map.order = site.scene.placement(key_).order;
    map.tint = object.tint;
    map.tintBlend = object.tintBlend;
    map.tintMode = object.tintMode;
    map.swings = inner.swings;
    map.integers = baked_.content == CellContent::Integers;
    map.visible = inner.visible;
    map.sway = swayOf(level_->table, map);
}

void TileBake::findErrors(const BakeSite& site, const Fault& fault)
{
    errors_.clear();
    if (fault)
        errors_.push_back({.path = "/motion", .message = site.encoder.describe(fault)});
    if (tiles_->map.sway == kInfinity && tiles_->map.chunks.size() * kChunkCells > kMostTravellingTiles) {
        errors_.push_back(
            {.message =
                 Text::tr("a tile layer that its animation carries this far may cover %1 cells at most")
                     .arg(kMostTravellingTiles)});
    }
    for (const auto& [chunk, cell] : missing_) {
        if (errors_.size() >= kMostMissingListed)
            break;
        const Tile tile = baked_.cells.at(cell);
        const Tileset* tileset = findTileset(site.scene, tile.tileset.str());
        const Symbol texture = tileset ? pictureOf(*tileset, tile.id).texture : Symbol();
        // What is wrong with a texture is told where it is named.
        if (!texture.empty() && !site.encoder.sheet(texture))
            break;
        const Text cause = tileset ? Text::tr("cell %1, %2: the tileset \"%3\" has no tile %4")
                                   : Text::tr("cell %1, %2: the scene has no tileset \"%3\" for its tile %4");
        errors_.push_back(
            {.path = "/tiles/chunks/" + std::to_string(chunk.x) + ',' + std::to_string(chunk.y) + '/' +
                     std::to_string(cell.y),
             .message = Text(cause).arg(cell.x).arg(cell.y).arg(tile.tileset.str()).arg(TileId{tile.id})});
    }
}

void TileBake::reveal(const BakeSite& site, const TileView& view)
{
    lastView_ = view;
    TileMap& map = attach(site);
    const auto& owner = site.levelParts.get<LayerTiles>();
    if (!site.layer.visible && !view.evenIfHidden && view.leastSide > 0)
        return;
    if (map.integers && view.showsIntegers && !cellPage_) {
        map.standIn = addCellPicture(*level_, map.grid);
        cellPage_ = level_->pages.size() - 1;
    }
    TileView share = view;
    share.budget /= view.leastSide > 1 ? largeCountOf(owner) : 1;
    tiles_->stream.show(map,
                        {level_->table, site.store, level_->parts.get<TilePalette>(),
                         site.layer.sort == LayerSort::Y ? std::optional(owner.depthOf(map)) : std::nullopt,
                         [&] { return site.slots.takeBlock(site.store, key_); }},
                        share);
}

void TileBake::dropCellPage()
{
    if (cellPage_)
        level_->pages[*cellPage_] = nullptr;
    cellPage_.reset();
}

void TileBake::clear(SpriteStore& store, LayerSlots& slots)
{
    if (!tiles_)
        return;
    tiles_->stream.clear(store);
    for (const Slot block : tiles_->stream.takeSpareBlocks())
        slots.releaseBlock(store, block);
    dropCellPage();
    for (LevelLayer& layer : level_->layers) {
        if (&layer.sprites == &store)
            layer.parts.edit<LayerTiles>().all.erase(static_cast<std::uint32_t>(key_));
    }
    tiles_ = nullptr;
}

const StreamedTiles* findTiles(const Baker& baker, ObjectKey key)
{
    const int layer = baker.scene().layerIndex(baker.scene().placement(key).layer);
    if (layer < 0)
        return nullptr;
    const auto& all = baker.level().layers[layer].parts.get<LayerTiles>().all;
    const auto found = all.find(static_cast<std::uint32_t>(key));
    return found == all.end() ? nullptr : &found->second;
}

} // namespace diorama
