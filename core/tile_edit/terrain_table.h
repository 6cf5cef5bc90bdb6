#pragma once

#include "core/tile_edit/tile_ink.h"

namespace diorama {

/// A terrain's number in `TerrainMarks`. Zero is none.
using TerrainId = std::uint8_t;

inline constexpr int kMarkCount = 8;

/// The step of the lattice that a mark faces. A *node*, where the marks of neighbours meet, is twice a spot
/// plus this.
inline Cell markStep(int mark)
{
    constexpr std::array<int, kMarkCount> kAcross{0, 1, 1, 1, 0, -1, -1, -1};
    return {kAcross[mark], kAcross[(mark + 6) % kMarkCount]};
}

inline bool usesMark(TerrainKind kind, int mark)
{
    return kind == TerrainKind::Mixed || (kind == TerrainKind::Corner) == (mark % 2 == 1);
}

/// Calls `visit(spot, mark)` for the two cells at an edge's node, or the four at a corner's.
template <class Visit>
void forEachCellAt(Cell node, Visit visit)
{
    for (int mark = 0; mark < kMarkCount; ++mark) {
        if (const Cell twice = node - markStep(mark); (twice.x & 1) == 0 && (twice.y & 1) == 0)
            visit(twice / 2, mark);
    }
}

/// A terrain set, made ready to answer which tiles fit where.
class TerrainTable {
public:
    /// More than any distance between terrains that tiles connect.
    static constexpr int kUnreachable = 1000;

    /// The tiles that have these marks, flipped and turned ones included.
    struct Pattern {
        TerrainMarks marks{};
        WeightedTiles tiles;
    };

    TerrainTable(Symbol tilesetName, const Tileset& tileset, const TerrainSet& set, const TileGrid& grid);

    TerrainKind kind() const { return kind_; }
    bool uses(int mark) const { return usesMark(kind_, mark); }
    /// The first has no marks, and the empty tile.
    const std::vector<Pattern>& patterns() const { return patterns_; }
    /// Null if no tile has them.
    const Pattern* find(const TerrainMarks& marks) const;
    /// As it lies. Nothing if it is not one of the set's.
    std::optional<TerrainMarks> marksOf(Tile tile) const;
    TerrainMarks allOf(TerrainId terrain) const;
    /// How many transitions lead from one to the other.
    int distance(TerrainId from, TerrainId to) const { return distances_[from * terrainCount_ + to]; }

private:
    void findTurns(const TileGrid& grid);
    void addPatterns(const Tileset& tileset, const TerrainSet& set, const std::vector<TileFlags>& turns,
                     bool onlyNew);
    void measureDistances();

    Symbol tileset_;
    TerrainKind kind_;
    int terrainCount_; ///< With none.
    std::map<TileId, TerrainMarks> marks_;
    /// By flags, where each mark goes. Unset for turns by sixths, which take marks nowhere.
    std::array<std::optional<std::array<int, kMarkCount>>, kTileFlagCount> turns_;
    std::vector<Pattern> patterns_;
    std::map<TerrainMarks, std::size_t> patternIndex_;
    std::vector<int> distances_;
};

} // namespace diorama
