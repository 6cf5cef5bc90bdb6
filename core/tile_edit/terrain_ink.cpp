#include "core/tile_edit/terrain_ink.h"

#include "core/tile_edit/terrain_solver.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace diorama {
namespace {

Cell nearest(Point point)
{
    return Cell(glm::floor(point + 0.5));
}

/// The edges that are crossed on the way from one spot to another, never cutting a corner.
std::vector<Cell> edgesCrossed(Cell from, Cell to)
{
    std::vector<Cell> nodes;
    Cell spot = from;
    for (const Cell next : stepsBetween(from, to)) {
        for (const Cell step : {Cell(next.x - spot.x, 0), Cell(0, next.y - spot.y)}) {
            if (step != Cell(0))
                nodes.push_back(spot * 2 + step);
            spot += step;
        }
    }
    return nodes;
}

/// What a brush touches between two points, which are in spots.
std::vector<Cell> nodesAlong(TerrainKind kind, Point from, Point to)
{
    if (kind == TerrainKind::Corner) {
        std::vector<Cell> nodes = stepsBetween(nearest(from - 0.5), nearest(to - 0.5));
        for (Cell& node : nodes)
            node = node * 2 + 1;
        return nodes;
    }
    // The middle of a cell is left free, or a road that starts there would get a stub to one side.
    constexpr double kMiddle = 0.22;
    if (const Point offset = to - Point(nearest(to)); from == to && glm::length(offset) > kMiddle)
        return {nearest(to) * 2 + markStep(nearestMark(kind, offset))};
    if (kind == TerrainKind::Edge)
        return edgesCrossed(nearest(from), nearest(to));
    std::vector<Cell> nodes = stepsBetween(nearest(from * 2.0), nearest(to * 2.0));
    std::erase_if(nodes, [](Cell node) { return ((node.x | node.y) & 1) == 0; });
    return nodes;
}

class MarkInk : public TileInk {
public:
    MarkInk(TerrainTable table, TerrainId terrain, bool wholeCells, std::uint64_t seed)
        : table_(std::move(table)), terrain_(terrain), wholeCells_(wholeCells), seed_(seed)
    {
    }

    void trace(const TileCanvas& canvas, Point from, Point to, int size) override
    {
        if (wholeCells_ || size > 1)
            return TileInk::trace(canvas, from, to, wholeCells_ ? size : size - 1);
        const Lattice lattice(canvas.layer);
        solveTerrain(canvas, table_, nodesAlong(table_.kind(), lattice.spotAt(from), lattice.spotAt(to)),
                     terrain_, seed_);
    }

    void cover(const TileCanvas& canvas, const CellRegion& region, Cell) override
    {
        const Lattice lattice(canvas.layer);
        std::vector<Cell> nodes;
        const auto paint = [&](Cell cell) {
            for (int mark = 0; mark < kMarkCount; ++mark) {
                if (table_.uses(mark))
                    nodes.push_back(lattice.spotOf(cell) * 2 + markStep(mark));
            }
        };
        if (const TerrainTable::Pattern* solid = table_.find(table_.allOf(terrain_))) {
            canvas.set(region, [&](Cell cell) { return solid->tiles.pick(seed_, cell); });
            region.forEachBorderCell(lattice, paint);
        } else {
            region.forEachCell(paint);
        }
        solveTerrain(canvas, table_, nodes, terrain_, seed_, &region);
    }

private:
    TerrainTable table_;
    TerrainId terrain_;
    bool wholeCells_;
    std::uint64_t seed_;
};

/// A cell either has the terrain or has not, and a mark has it where all the cells that meet there do.
class JoiningInk : public TileInk {
public:
    JoiningInk(TerrainTable table, TerrainId terrain, Tile lone, bool erasing, std::uint64_t seed)
        : table_(std::move(table)), terrain_(terrain), lone_(table_.marksOf(lone) ? Tile{} : lone),
          erasing_(erasing), seed_(seed)
    {
    }

    void cover(const TileCanvas& canvas, const CellRegion& region, Cell) override
    {
        const Lattice lattice(canvas.layer);
        const TerrainTable::Pattern& solid =
            erasing_ ? table_.patterns().front() : bestFor(table_.allOf(terrain_));
        canvas.set(region, [&](Cell cell) { return solid.tiles.pick(seed_, cell); });
        CellRegion around;
        region.forEachBorderCell(lattice, [&](Cell cell) {
            const Cell spot = lattice.spotOf(cell);
            around.add(CellBox{spot - 1, spot + 1});
        });
        around.forEachCell([&](Cell spot) { refit(canvas, lattice, spot); });
    }

private:
    bool has(const TerrainMarks& marks) const { return std::ranges::count(marks, terrain_) > 0; }

    bool isMember(Tile tile) const
    {
        return has(table_.marksOf(tile).value_or(TerrainMarks{})) || (!tile.empty() && tile == lone_);
    }

    /// The empty pattern only if no tile has the terrain.
    const TerrainTable::Pattern& bestFor(const TerrainMarks& wanted) const
    {
        const auto cost = [&](const TerrainTable::Pattern& pattern) {
            int total = has(pattern.marks) ? 0 : 10000;
            for (int mark = 0; mark < kMarkCount; ++mark) {
                const bool joinsWrongly = (pattern.marks[mark] == terrain_) != (wanted[mark] == terrain_);
                total += !joinsWrongly   ? (pattern.marks[mark] != wanted[mark] ? 1 : 0)
                         : mark % 2 == 0 ? 100
                                         : 10;
            }
            return total;
        };
        return *std::ranges::min_element(table_.patterns(), {}, cost);
    }

    void refit(const TileCanvas& canvas, const Lattice& lattice, Cell spot) const
    {
        const Cell cell = lattice.cellOf(spot);
        const Tile tile = canvas.layer.cells.at(cell);
        if (!isMember(tile))
            return;
        TerrainMarks wanted = table_.allOf(terrain_);
        for (int mark = 0; mark < kMarkCount; ++mark) {
            forEachCellAt(spot * 2 + markStep(mark), [&](Cell other, int theirMark) {
                if (const Tile theirs = canvas.layer.cells.at(lattice.cellOf(other)); !isMember(theirs))
                    wanted[mark] = table_.marksOf(theirs).value_or(TerrainMarks{})[theirMark];
            });
        }
        if (!has(wanted) && !lone_.empty())
            return canvas.set(cell, lone_);
        if (const TerrainTable::Pattern& best = bestFor(wanted); table_.marksOf(tile) != best.marks)
            canvas.set(cell, best.tiles.pick(seed_, cell));
    }

    TerrainTable table_;
    TerrainId terrain_;
    Tile lone_; ///< For a cell that joins nothing, and so has no marks to be known by.
    bool erasing_;
    std::uint64_t seed_;
};

} // namespace

const TerrainSet* findTerrainSet(const SceneSettings& scene, const TerrainChoice& choice)
{
    const Tileset* tileset = findTileset(scene, choice.tileset.str());
    if (!tileset || choice.set >= tileset->terrainSets.size())
        return nullptr;
    const TerrainSet& set = tileset->terrainSets[choice.set];
    return choice.terrain >= 1 && choice.terrain <= set.terrains.size() ? &set : nullptr;
}

bool isBlobSet(const TerrainSet& set)
{
    const auto cornersLieBetweenEdges = [](const auto& entry) {
        const TerrainMarks& marks = entry.second;
        for (std::size_t corner = 1; corner < marks.size(); corner += 2) {
            if (marks[corner] != 0 && (marks[corner - 1] == 0 || marks[(corner + 1) % marks.size()] == 0))
                return false;
        }
        return true;
    };
    return set.kind == TerrainKind::Mixed && set.terrains.size() == 1 && !set.marks.empty() &&
           std::ranges::all_of(set.marks, cornersLieBetweenEdges);
}

std::vector<TerrainChoice> terrainsOf(const SceneSettings& scene, Symbol tileset)
{
    const Tileset* found = findTileset(scene, tileset.str());
    std::vector<TerrainChoice> all;
    for (std::size_t set = 0; found && set < found->terrainSets.size(); ++set) {
        for (std::size_t index = 0; index < found->terrainSets[set].terrains.size(); ++index)
            all.push_back({tileset, set, static_cast<TerrainId>(index + 1)});
    }
    return all;
}

std::optional<TileId> pictureOfTerrain(const TerrainSet& set, TerrainId terrain)
{
    if (const std::optional<TileId> own = set.terrains[terrain - 1].tile)
        return own;
    const auto share = [terrain](const auto& entry) { return std::ranges::count(entry.second, terrain); };
    const auto most = std::ranges::max_element(set.marks, {}, share);
    return most != set.marks.end() && share(*most) > 0 ? std::optional(most->first) : std::nullopt;
}

std::unique_ptr<TileInk> terrainInk(const SceneSettings& scene, const TerrainChoice& choice,
                                    const TileGrid& grid, TerrainReach reach, bool erasing,
                                    std::uint64_t seed)
{
    const TerrainSet* set = findTerrainSet(scene, choice);
    if (!set)
        return nullptr;
    TerrainTable table(choice.tileset, *findTileset(scene, choice.tileset.str()), *set, grid);
    if (reach == TerrainReach::Joined) {
        const std::optional<TileId> own = set->terrains[choice.terrain - 1].tile;
        const Tile lone = own ? Tile{choice.tileset, *own} : Tile{};
        return std::make_unique<JoiningInk>(std::move(table), choice.terrain, lone, erasing, seed);
    }
    if (erasing && table.distance(choice.terrain, 0) >= TerrainTable::kUnreachable)
        return eraserInk();
    return std::make_unique<MarkInk>(std::move(table), erasing ? 0 : choice.terrain,
                                     reach == TerrainReach::Cells, seed);
}

std::optional<TerrainChoice> terrainAt(const SceneSettings& scene, const TileLayer& layer, Point point,
                                       std::size_t preferred)
{
    const Cell cell = layer.cellAt(point);
    const Tile tile = layer.cells.at(cell);
    const Tileset* tileset = findTileset(scene, tile.tileset.str());
    const std::size_t count = tileset ? tileset->terrainSets.size() : 0;
    const Lattice lattice(layer);
    for (std::size_t tried = 0; tried < count; ++tried) {
        const std::size_t index = (preferred + tried) % count;
        const TerrainSet& set = tileset->terrainSets[index];
        if (const auto marks = TerrainTable(tile.tileset, *tileset, set, layer).marksOf(tile)) {
            const TerrainId near =
                (*marks)[nearestMark(set.kind, lattice.spotAt(point) - Point(lattice.spotOf(cell)))];
            return TerrainChoice{tile.tileset, index, near != 0 ? near : std::ranges::max(*marks)};
        }
    }
    return std::nullopt;
}

TileMatch sameGroundAs(Tile tile, const SceneSettings& scene, const TerrainChoice& choice,
                       const TileGrid& grid)
{
    const TerrainSet* set = findTerrainSet(scene, choice);
    if (!set)
        return {};
    TerrainTable table(choice.tileset, *findTileset(scene, choice.tileset.str()), *set, grid);
    const std::optional<TerrainMarks> marks = table.marksOf(tile);
    if (!marks)
        return {};
    return [table = std::move(table), marks](Tile other) { return table.marksOf(other) == marks; };
}

int nearestMark(TerrainKind kind, Point offset)
{
    // With both kinds of mark, each takes a third of a side.
    const double reach = kind == TerrainKind::Mixed ? 1.0 / 3 : 0.5;
    int best = 0;
    double least = kInfinity;
    for (int mark = 0; mark < kMarkCount; ++mark) {
        const double distance = glm::distance(offset, Point(markStep(mark)) * reach);
        if (usesMark(kind, mark) && distance < least) {
            least = distance;
            best = mark;
        }
    }
    return best;
}

} // namespace diorama
