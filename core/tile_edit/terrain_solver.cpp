#include "core/tile_edit/terrain_solver.h"

#include <deque>
#include <unordered_map>

namespace diorama {
namespace {

/// How many cells from the paint a repair may reach, and how often one cell is tried. A set that lacks tiles
/// may have no answer at all.
constexpr int kMostRings = 24;
constexpr int kMostTries = 8;

/// Changing a node makes it this many times dearer to change again, so that two cells cannot quarrel for
/// ever.
constexpr double kHardening = 8;
constexpr double kPainted = 1e12;

class Solver {
public:
    Solver(const TileCanvas& canvas, const TerrainTable& table, TerrainId terrain, std::uint64_t seed)
        : canvas_(canvas), table_(table), lattice_(canvas.layer), terrain_(terrain), seed_(seed)
    {
    }

    void solve(std::span<const Cell> painted, const CellRegion* replaceable)
    {
        for (const Cell node : painted) {
            nodes_[keyOf(node)] = {terrain_, kPainted};
            forEachCellAt(node, [&](Cell spot, int) {
                if (!replaceable || replaceable->contains(lattice_.cellOf(spot)) || tileAt(spot).empty() ||
                    table_.marksOf(tileAt(spot)))
                    enqueue(spot, 0);
            });
        }
        for (; !queue_.empty(); queue_.pop_front())
            fit(queue_.front());
    }

private:
    struct Node {
        TerrainId terrain = 0;
        double firmness = 1;
    };

    struct Progress {
        int ring = 0;
        int tries = 0;
        bool queued = false;
    };

    using Nodes = std::array<Node*, kMarkCount>; ///< Null for the marks that the set does not use.

    Tile tileAt(Cell spot) const { return canvas_.layer.cells.at(lattice_.cellOf(spot)); }

    void enqueue(Cell spot, int ring)
    {
        Progress& progress = cells_.try_emplace(keyOf(spot), Progress{ring}).first->second;
        if (progress.queued || progress.tries >= kMostTries || progress.ring > kMostRings ||
            !canvas_.allows(lattice_.cellOf(spot)))
            return;
        progress.queued = true;
        queue_.push_back(spot);
    }

    /// A node starts as the cell that first asks has it, or else as a neighbour does.
    Nodes nodesOf(Cell spot, const std::optional<TerrainMarks>& own)
    {
        Nodes nodes{};
        for (int mark = 0; mark < kMarkCount; ++mark) {
            if (!table_.uses(mark))
                continue;
            const Cell place = spot * 2 + markStep(mark);
            const auto [entry, added] = nodes_.try_emplace(keyOf(place));
            Node& node = *(nodes[mark] = &entry->second);
            if (added && own) {
                node.terrain = (*own)[mark];
            } else if (added) {
                forEachCellAt(place, [&](Cell other, int theirMark) {
                    if (const std::optional<TerrainMarks> theirs = table_.marksOf(tileAt(other)))
                        node.terrain = (*theirs)[theirMark];
                });
            }
        }
        return nodes;
    }

    double costOf(const TerrainMarks& marks, const Nodes& nodes) const
    {
        double cost = 0;
        for (int mark = 0; mark < kMarkCount; ++mark) {
            const Node* node = nodes[mark];
            if (!node || node->terrain == marks[mark])
                continue;
            // Of two changes that are as small, the one towards the paint is what was meant.
            const int fromPaint = table_.distance(terrain_, marks[mark]);
            cost += node->firmness * table_.distance(node->terrain, marks[mark]) + fromPaint / 1e5;
        }
        return cost;
    }

    const TerrainTable::Pattern& bestFor(const Nodes& nodes) const
    {
        TerrainMarks wanted{};
        for (int mark = 0; mark < kMarkCount; ++mark)
            wanted[mark] = nodes[mark] ? nodes[mark]->terrain : 0;
        if (const TerrainTable::Pattern* exact = table_.find(wanted))
            return *exact;
        const TerrainTable::Pattern* best = &table_.patterns().front();
        double least = kInfinity;
        for (const TerrainTable::Pattern& pattern : table_.patterns()) {
            if (const double cost = costOf(pattern.marks, nodes); cost < least) {
                least = cost;
                best = &pattern;
            }
        }
        return *best;
    }

    void fit(Cell spot)
    {
        const std::optional<TerrainMarks> own = table_.marksOf(tileAt(spot));
        const Nodes nodes = nodesOf(spot, own);
        const TerrainTable::Pattern& best = bestFor(nodes);
        const bool allPainted =
            std::ranges::all_of(nodes, [](const Node* node) { return !node || node->firmness == kPainted; });
        if (const Cell cell = lattice_.cellOf(spot); own != best.marks || allPainted)
            canvas_.set(cell, best.tiles.pick(seed_, cell));

        Progress& progress = cells_[keyOf(spot)];
        for (int mark = 0; mark < kMarkCount; ++mark) {
            if (nodes[mark] && nodes[mark]->terrain != best.marks[mark])
                change(*nodes[mark], spot * 2 + markStep(mark), best.marks[mark], progress.ring + 1);
        }
        ++progress.tries;
        progress.queued = false;
    }

    /// Only transitions that the set can draw are passed on, and never to tiles that are not its own.
    void change(Node& node, Cell place, TerrainId terrain, int ring)
    {
        const bool drawable = table_.distance(node.terrain, terrain) < TerrainTable::kUnreachable;
        if (node.firmness == kPainted || (!drawable && node.terrain != 0))
            return;
        node = {terrain, std::min(node.firmness * kHardening, kPainted / 1e6)};
        forEachCellAt(place, [&](Cell spot, int) {
            if (const Tile tile = tileAt(spot); tile.empty() ? drawable : table_.marksOf(tile).has_value())
                enqueue(spot, ring);
        });
    }

    const TileCanvas& canvas_;
    const TerrainTable& table_;
    Lattice lattice_;
    TerrainId terrain_;
    std::uint64_t seed_;
    std::unordered_map<std::uint64_t, Node> nodes_;
    std::unordered_map<std::uint64_t, Progress> cells_;
    std::deque<Cell> queue_;
};

} // namespace

void solveTerrain(const TileCanvas& canvas, const TerrainTable& table, std::span<const Cell> nodes,
                  TerrainId terrain, std::uint64_t seed, const CellRegion* replaceable)
{
    Solver(canvas, table, terrain, seed).solve(nodes, replaceable);
}

} // namespace diorama
