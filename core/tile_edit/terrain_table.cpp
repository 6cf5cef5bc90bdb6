#include "core/tile_edit/terrain_table.h"

namespace diorama {
namespace {

/// All that the tileset's flips and turns lead to, but for none at all.
std::vector<TileFlags> allowedTurns(const Tileset& tileset, const TileGrid& grid)
{
    std::vector<TileFlags> changes;
    if (tileset.mayFlipX)
        changes.push_back(kFlipX);
    if (tileset.mayFlipY)
        changes.push_back(kFlipY);
    if (tileset.mayTurn)
        changes.push_back(turnFlags(grid, true));
    std::vector<TileFlags> found{0};
    for (std::size_t index = 0; index < found.size(); ++index) {
        for (const TileFlags change : changes) {
            if (const TileFlags flags = grid.combined(found[index], change);
                std::ranges::count(found, flags) == 0)
                found.push_back(flags);
        }
    }
    return {found.begin() + 1, found.end()};
}

} // namespace

TerrainTable::TerrainTable(Symbol tilesetName, const Tileset& tileset, const TerrainSet& set,
                           const TileGrid& grid)
    : tileset_(tilesetName), kind_(set.kind), terrainCount_(static_cast<int>(set.terrains.size()) + 1)
{
    for (const auto& [id, all] : set.marks) {
        TerrainMarks marks{};
        for (int mark = 0; mark < kMarkCount; ++mark)
            marks[mark] = uses(mark) && all[mark] < terrainCount_ ? all[mark] : 0;
        if (marks != TerrainMarks{})
            marks_.emplace_hint(marks_.end(), id, marks);
    }
    findTurns(grid);
    patterns_.emplace_back().tiles.add({}, 1);
    patternIndex_[{}] = 0;
    addPatterns(tileset, set, {0}, false);
    addPatterns(tileset, set, allowedTurns(tileset, grid), tileset.preferUnturned);
    measureDistances();
}

void TerrainTable::findTurns(const TileGrid& grid)
{
    const Lattice lattice(grid);
    for (TileFlags flags = 0; flags < kTileFlagCount; ++flags) {
        const glm::dmat2 turn = lattice.turnOf(flags);
        std::array<int, kMarkCount> places{};
        int found = 0;
        for (int from = 0; from < kMarkCount; ++from) {
            for (int to = from % 2; to < kMarkCount; to += 2) {
                if (Cell(turn * Point(markStep(from))) == markStep(to)) {
                    places[from] = to;
                    ++found;
                }
            }
        }
        if (found == kMarkCount)
            turns_[flags] = places;
    }
}

void TerrainTable::addPatterns(const Tileset& tileset, const TerrainSet& set,
                               const std::vector<TileFlags>& turns, bool onlyNew)
{
    const std::size_t known = patterns_.size();
    for (const auto& [id, unturned] : marks_) {
        double weight = tileset.info(id).probability;
        for (const TerrainId terrain : unturned)
            weight *= terrain == 0 ? 1 : set.terrains[terrain - 1].probability;
        for (const TileFlags flags : turns) {
            const Tile tile{tileset_, id, flags};
            const std::optional<TerrainMarks> marks = marksOf(tile);
            if (!marks)
                continue;
            const auto [entry, added] = patternIndex_.try_emplace(*marks, patterns_.size());
            if (added)
                patterns_.push_back({*marks});
            if (!onlyNew || entry->second >= known)
                patterns_[entry->second].tiles.add(tile, weight);
        }
    }
}

void TerrainTable::measureDistances()
{
    distances_.assign(static_cast<std::size_t>(terrainCount_) * terrainCount_, kUnreachable);
    const auto between = [this](int from, int to) -> int& { return distances_[from * terrainCount_ + to]; };
    for (const Pattern& pattern : patterns_) {
        for (int a = 0; a < kMarkCount; ++a) {
            for (int b = 0; b < kMarkCount; ++b) {
                if (uses(a) && uses(b))
                    between(pattern.marks[a], pattern.marks[b]) = 1;
            }
        }
    }
    for (int terrain = 0; terrain < terrainCount_; ++terrain)
        between(terrain, terrain) = 0;
    for (int via = 0; via < terrainCount_; ++via) {
        for (int from = 0; from < terrainCount_; ++from) {
            for (int to = 0; to < terrainCount_ && between(from, via) < kUnreachable; ++to)
                between(from, to) = std::min(between(from, to), between(from, via) + between(via, to));
        }
    }
}

const TerrainTable::Pattern* TerrainTable::find(const TerrainMarks& marks) const
{
    const auto found = patternIndex_.find(marks);
    return found == patternIndex_.end() ? nullptr : &patterns_[found->second];
}

std::optional<TerrainMarks> TerrainTable::marksOf(Tile tile) const
{
    const auto found = tile.tileset == tileset_ ? marks_.find(tile.id) : marks_.end();
    const auto& places = turns_[tile.flags];
    if (found == marks_.end() || !places)
        return std::nullopt;
    TerrainMarks marks{};
    for (int mark = 0; mark < kMarkCount; ++mark)
        marks[(*places)[mark]] = found->second[mark];
    return marks;
}

TerrainMarks TerrainTable::allOf(TerrainId terrain) const
{
    TerrainMarks marks{};
    for (int mark = 0; mark < kMarkCount; ++mark)
        marks[mark] = uses(mark) ? terrain : 0;
    return marks;
}

} // namespace diorama
