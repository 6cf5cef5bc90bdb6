#include "core/tile_edit/terrain_ink.h"
#include "core/tile_edit/tile_shape_edits.h"
#include "core/tile_edit/tileset_making.h"
#include "tests/support/wang_tiles.h"

#include <QTest>

#include <glm/geometric.hpp>

#include <random>

using namespace diorama;

namespace {

const Symbol kSet("set");

Tile tile(TileId id, TileFlags flags = 0)
{
    return {kSet, id, flags};
}

/// Each with regular cells, so that turning keeps lengths.
const std::map<QString, TileGrid>& grids()
{
    using enum Orientation;
    const auto hexagons = [](StaggerAxis axis, StaggerIndex index) {
        const bool rows = axis == StaggerAxis::Y;
        return TileGrid{Hexagonal, axis, index, {}, rows ? 1732 : 2000, rows ? 2000 : 1732, 1000};
    };
    static const std::map<QString, TileGrid> all{
        {"orthogonal", {}},
        {"isometric", {Isometric}},
        {"staggered rows", {Staggered, StaggerAxis::Y, StaggerIndex::Odd}},
        {"staggered columns", {Staggered, StaggerAxis::X, StaggerIndex::Even}},
        {"pointy hexagons", hexagons(StaggerAxis::Y, StaggerIndex::Even)},
        {"flat hexagons", hexagons(StaggerAxis::X, StaggerIndex::Odd)}};
    return all;
}

void addGridRows()
{
    QTest::addColumn<QString>("name");
    for (const auto& [name, grid] : grids())
        QTest::newRow(qPrintable(name)) << name;
}

SceneSettings sceneWith(const TerrainSet& set)
{
    SceneSettings scene;
    editTileset(scene, kSet.str()).terrainSets = {set};
    return scene;
}

TerrainSet transitions(TerrainKind kind, std::initializer_list<std::pair<TerrainId, TerrainId>> pairs)
{
    TerrainSet set{.kind = kind};
    for (const auto& [first, second] : pairs)
        test::addTransitions(set, first, second);
    return set;
}

/// The terrains that tiles show at each place of the picture, worked out from the pixels alone. Empty cells
/// show none.
std::map<std::pair<long, long>, std::set<TerrainId>> shownTerrains(const TileLayer& layer,
                                                                   const TerrainSet& set)
{
    const Point apart = glm::abs(layer.centerOf({1, 1}) - layer.centerOf({0, 0}));
    const Point half = !layer.staggers()                     ? layer.cellSize() / 2.0
                       : layer.staggerAxis == StaggerAxis::Y ? Point(layer.cellWidth / 2.0, apart.y)
                                                             : Point(apart.x, layer.cellHeight / 2.0);
    std::map<std::pair<long, long>, std::set<TerrainId>> shown;
    const CellBox bounds = layer.cells.bounds();
    CellRegion({bounds.min - 2, bounds.max + 2}).forEachCell([&](Cell cell) {
        const Tile held = layer.cells.at(cell);
        for (int mark = 0; mark < kMarkCount; ++mark) {
            const Point step(markStep(mark));
            const Point offset = standsOnCorner(layer) ? Point(step.x - step.y, step.x + step.y) / 2.0 : step;
            const Point place = layer.centerOf(cell) + layer.turnOf(held.flags).axes() * offset * half;
            if (usesMark(set.kind, mark))
                shown[{std::lround(place.x), std::lround(place.y)}].insert(
                    held.empty() ? 0 : set.marks.at(held.id)[mark]);
        }
    });
    return shown;
}

int seamsIn(const TileLayer& layer, const TerrainSet& set)
{
    return static_cast<int>(std::ranges::count_if(shownTerrains(layer, set),
                                                  [](const auto& place) { return place.second.size() > 1; }));
}

int placesShowing(const TileLayer& layer, const TerrainSet& set, TerrainId terrain)
{
    return static_cast<int>(std::ranges::count_if(
        shownTerrains(layer, set), [&](const auto& place) { return place.second.contains(terrain); }));
}

void paint(TileLayer& layer, const SceneSettings& scene, TerrainId terrain, Point from, Point to,
           TerrainReach reach = TerrainReach::Marks, bool erasing = false)
{
    terrainInk(scene, {kSet, 0, terrain}, layer, reach, erasing, 7)->trace({layer}, from, to, 1);
}

void cover(TileLayer& layer, const SceneSettings& scene, TerrainId terrain, const CellBox& box)
{
    terrainInk(scene, {kSet, 0, terrain}, layer, TerrainReach::Cells, false, 7)
        ->cover({layer}, CellRegion(box), box.min);
}

} // namespace

class TestTileEdits : public QObject {
    Q_OBJECT

private slots:
    void regionsCombine()
    {
        CellRegion region({{-40, -3}, {40, 3}});
        QCOMPARE(region.size(), 81U * 7);
        const CellRegion upright({{-1, -50}, {1, 50}});
        QCOMPARE(region.intersected(upright), CellRegion({{-1, -3}, {1, 3}}));
        region.remove(upright);
        QVERIFY(region.contains({-2, 0}) && !region.contains({0, 0}));
        QCOMPARE(region.bounds(), (CellBox{{-40, -3}, {40, 3}}));
        QCOMPARE(outlineOf({}, CellRegion({{-70, -70}, {69, 69}})).size(), 4U * 140);
        QCOMPARE(ellipseCells({{0, 0}, {2, 2}}).size(), 5U);
        QCOMPARE(ellipseCells({{0, 0}, {1, 1}}).size(), 4U);
        QCOMPARE(ellipseCells({{0, 0}, {20, 8}}).bounds(), (CellBox{{0, 0}, {20, 8}}));
    }

    void stampsKeepTheirShape_data() { addGridRows(); }
    void stampsKeepTheirShape()
    {
        QFETCH(QString, name);
        const TileGrid& grid = grids().at(name);
        const std::vector<PlacedTile> tiles{
            {{0, 0}, tile(0)}, {{1, 0}, tile(1)}, {{0, 1}, tile(2)}, {{2, 3}, tile(3, kFlipY)}};
        const TileStamp stamp(grid, tiles);
        for (const TileFlags change : {0U, kFlipX, kFlipY, turnFlags(grid, true), turnFlags(grid, false)}) {
            const glm::dmat2 turn = grid.turnOf(change).axes();
            CellRegion({{-3, -3}, {1, 1}}).forEachCell([&](Cell at) {
                const std::vector<PlacedTile> placed = stamp.changedBy(change).placedAt(at);
                for (std::size_t index = 0; index < tiles.size(); ++index) {
                    const Point wanted =
                        turn * (grid.centerOf(tiles[index].cell) - grid.centerOf(stamp.source()));
                    QVERIFY(glm::distance(grid.centerOf(placed[index].cell) - grid.centerOf(at), wanted) < 1);
                    QCOMPARE(TileFlags{placed[index].tile.flags},
                             grid.combined(tiles[index].tile.flags, change));
                }
            });
        }
        QVERIFY(stamp.changedBy(turnFlags(grid, true))
                    .changedBy(turnFlags(grid, false))
                    .placedAt({0, 0})[3]
                    .cell == stamp.placedAt({0, 0})[3].cell);
    }

    void linesHaveNoGaps_data() { addGridRows(); }
    void linesHaveNoGaps()
    {
        QFETCH(QString, name);
        const TileGrid& grid = grids().at(name);
        for (const Cell end : {Cell(9, 2), Cell(-4, 11), Cell(0, -7), Cell(-6, 0)}) {
            const std::vector<Cell> cells = lineCells(grid, {1, 1}, end);
            QVERIFY(cells.front() == Cell(1, 1) && cells.back() == end);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                const std::vector<Point> corners = grid.outlineOf(cells[index - 1]);
                QVERIFY(std::ranges::find_first_of(corners, grid.outlineOf(cells[index])) != corners.end());
            }
        }
    }

    void aStrokeLaysWholeStampsAndARegionRepeatsThem()
    {
        const TileStamp pair({}, {{{0, 0}, tile(0)}, {{1, 0}, tile(1)}});
        TileLayer layer;
        stampInk(pair, layer)->trace({layer}, layer.centerOf({1, 0}), layer.centerOf({6, 0}), 1);
        stampInk(pair, layer)->cover({layer}, CellRegion({{-4, 1}, {4, 1}}), {0, 1});
        for (int x = 0; x < 6; ++x)
            QVERIFY(layer.cells.at({x, 0}) == tile(x % 2) && layer.cells.at({x - 4, 1}) == tile(x % 2));
        QCOMPARE(layer.cells.tileCount(), 6U + 9);

        const CellRegion mask({{0, 0}, {1, 0}});
        eraserInk()->trace({layer, &mask}, Point(0), Point(0), 30);
        QCOMPARE(layer.cells.tileCount(), 4U + 9);
    }

    void randomFollowsProbabilities()
    {
        SceneSettings scene;
        editTileset(scene, kSet.str()).tiles = {{1, {.probability = 3}}, {2, {.probability = 0}}};
        const TileStamp three({}, {{{0, 0}, tile(0)}, {{1, 0}, tile(1)}, {{2, 0}, tile(2)}});
        TileLayer layer;
        randomInk(three, scene, 1)->cover({layer}, CellRegion({{0, 0}, {99, 99}}), {0, 0});
        QCOMPARE(layer.cells.tileCount(), 10000U);
        QVERIFY(std::abs(static_cast<int>(cellsHolding(layer, tile(1)).size()) - 7500) < 200);
        QVERIFY(cellsHolding(layer, tile(2)).empty());
    }

    void fillsStopAtWalls_data() { addGridRows(); }
    void fillsStopAtWalls()
    {
        QFETCH(QString, name);
        TileLayer layer{grids().at(name)};
        QVERIFY(!floodEnclosed(layer, {0, 0}));
        const CellRegion room = brushCells(layer, {0, 0}, {0, 0}, 7);
        CellRegion wall = brushCells(layer, {0, 0}, {0, 0}, 9);
        wall.remove(room);
        stampInk(TileStamp(tile(0)), layer)->cover({layer}, wall, {0, 0});
        QVERIFY(floodEnclosed(layer, {0, 0}) == room);
        const Cell door =
            lineCells(layer, {0, 0}, Lattice(layer).cellOf(Lattice(layer).spotOf({0, 0}) + Cell(4, 0)))
                .back();
        QVERIFY(floodEnclosed(layer, door) == wall);
        layer.cells.set(door, {});
        QVERIFY(!floodEnclosed(layer, {0, 0}));
        QCOMPARE(floodWithin(layer, {0, 0}, CellRegion({{-20, -20}, {19, 19}})).size(),
                 1600 - wall.size() + 1);
    }

    void movingKeepsWhatLiesUnderEmptyCells()
    {
        TileLayer layer;
        layer.cells.set({0, 0}, tile(1));
        layer.cells.set({6, 0}, tile(2));
        const CellRegion moved = moveTiles(layer, CellRegion({{0, 0}, {1, 0}}), {5, 0});
        QCOMPARE(moved, CellRegion({{5, 0}, {6, 0}}));
        QVERIFY(layer.cells.at({0, 0}).empty() && layer.cells.at({5, 0}) == tile(1) &&
                layer.cells.at({6, 0}) == tile(2));
        QCOMPARE(moveTiles(layer, moved, {0, 0}, kFlipX), moved);
        QVERIFY(layer.cells.at({5, 0}) == tile(2, kFlipX) && layer.cells.at({6, 0}) == tile(1, kFlipX));
    }

    void terrainLeavesNoSeams_data() { addGridRows(); }
    void terrainLeavesNoSeams()
    {
        QFETCH(QString, name);
        for (const TerrainKind kind : {TerrainKind::Corner, TerrainKind::Edge, TerrainKind::Mixed}) {
            const TerrainSet set = transitions(kind, {{1, 0}, {2, 1}, {3, 2}});
            const SceneSettings scene = sceneWith(set);
            TileLayer layer{grids().at(name)};
            std::mt19937 random(5);
            const auto place = [&] {
                return Point(random() % 1400, random() % 1400) / 100.0 * layer.cellSize() - 100.0;
            };
            for (int stroke = 0; stroke < 24; ++stroke) {
                const Point from = place();
                const Point to = place();
                const auto terrain = static_cast<TerrainId>(1 + stroke % 3);
                paint(layer, scene, terrain, from, to,
                      stroke % 2 == 0 ? TerrainReach::Marks : TerrainReach::Cells, stroke % 5 == 4);
                QVERIFY(stroke % 5 == 4 || placesShowing(layer, set, terrain) > 0);
                QCOMPARE(seamsIn(layer, set), 0);
            }
        }
    }

    void terrainsThatLieBetweenAreLaid()
    {
        const TerrainSet set = transitions(TerrainKind::Corner, {{1, 2}, {2, 3}});
        const SceneSettings scene = sceneWith(set);
        TileLayer layer;
        cover(layer, scene, 1, {{-9, -9}, {8, 8}});
        // No tile borders on nothing, so the ground ends with whole tiles.
        QCOMPARE(layer.cells.tileCount(), 20U * 20);
        QCOMPARE(placesShowing(layer, set, 1), 21 * 21);
        paint(layer, scene, 3, Point(0), Point(0));
        QCOMPARE(placesShowing(layer, set, 3), 1);
        QCOMPARE(placesShowing(layer, set, 2), 8);
        QVERIFY(terrainAt(scene, layer, {2, 2}) == (TerrainChoice{kSet, 0, 3}));
        QVERIFY(terrainAt(scene, layer, {30, 30}) == (TerrainChoice{kSet, 0, 2}));
        paint(layer, scene, 1, {200, 200}, {200, 200}, TerrainReach::Marks, true);
        QCOMPARE(layer.cells.tileCount(), 20U * 20 - 1);
    }

    void missingTilesAreWorkedAround_data() { addGridRows(); }
    void missingTilesAreWorkedAround()
    {
        QFETCH(QString, name);
        TerrainSet set = transitions(TerrainKind::Corner, {{1, 0}});
        std::erase_if(set.marks, [](const auto& entry) {
            const TerrainMarks& marks = entry.second;
            return marks[1] == marks[5] && marks[3] == marks[7] && marks[1] != marks[3];
        });
        TileLayer layer{grids().at(name)};
        const Affine toLayer = Lattice(layer).toLayer();
        paint(layer, sceneWith(set), 1, toLayer(Point(0.5)), toLayer(Point(6.5)));
        QCOMPARE(seamsIn(layer, set), 0);
        QCOMPARE(placesShowing(layer, set, 1), 7 + 6);
    }

    void flipsAndTurnsStandInForTiles_data() { addGridRows(); }
    void flipsAndTurnsStandInForTiles()
    {
        QFETCH(QString, name);
        TileLayer layer{grids().at(name)};
        // Hexagons can only be flipped, which takes no upright corner to a level one.
        TerrainSet set{.terrains = {{}}, .marks = {{0, {0, 1}}}};
        if (layer.orientation == Orientation::Hexagonal)
            set.marks[1] = {0, 0, 0, 1};
        SceneSettings scene = sceneWith(set);
        Tileset& tileset = editTileset(scene, kSet.str());
        tileset.mayFlipX = tileset.mayFlipY = tileset.mayTurn = tileset.preferUnturned = true;
        const Point corner = Lattice(layer).toLayer()(Point(0.5));
        paint(layer, scene, 1, corner, corner);
        QCOMPARE(layer.cells.tileCount(), 4U);
        QCOMPARE(seamsIn(layer, set), 0);
        QVERIFY(layer.cells.at(Lattice(layer).cellOf({0, 1})) == tile(0));
    }

    void terrainVariantsFollowProbabilitiesAndStay()
    {
        TerrainSet set = transitions(TerrainKind::Corner, {{1, 0}});
        set.marks[100] = set.marks.at(14);
        SceneSettings scene = sceneWith(set);
        editTileset(scene, kSet.str()).tiles[100].probability = 0.25;
        TileLayer layer;
        cover(layer, scene, 1, {{0, 0}, {99, 99}});
        const CellRegion rare = cellsHolding(layer, tile(100));
        QVERIFY(std::abs(static_cast<int>(rare.size()) - 2000) < 200);
        terrainInk(scene, {kSet}, layer, TerrainReach::Marks, false, 8)
            ->trace({layer}, {64, 64}, {3000, 64}, 1);
        QCOMPARE(cellsHolding(layer, tile(100)), rare);
        QCOMPARE(floodEnclosed(layer, {5, 5}, sameGroundAs(tile(14), scene, {kSet}, layer)).value().size(),
                 10000U);
    }

    void joinedCellsKeepTheirTransitionsInside()
    {
        TerrainSet set = transitions(TerrainKind::Mixed, {{1, 0}});
        set.terrains[0].tile = 999;
        const SceneSettings scene = sceneWith(set);
        TileLayer layer;
        paint(layer, scene, 1, layer.centerOf({0, 0}), layer.centerOf({0, 0}), TerrainReach::Joined);
        QVERIFY(layer.cells.at({0, 0}) == tile(999));
        paint(layer, scene, 1, layer.centerOf({1, 0}), layer.centerOf({3, 0}), TerrainReach::Joined);
        paint(layer, scene, 1, layer.centerOf({2, 1}), layer.centerOf({3, 1}), TerrainReach::Joined);
        QCOMPARE(layer.cells.tileCount(), 6U);
        QCOMPARE(seamsIn(layer, set), 0);
        QCOMPARE(set.marks.at(layer.cells.at({2, 0}).id), (TerrainMarks{0, 0, 1, 1, 1, 0, 1, 0}));
        paint(layer, scene, 1, layer.centerOf({1, 0}), layer.centerOf({1, 0}), TerrainReach::Joined, true);
        QVERIFY(layer.cells.at({0, 0}) == tile(999));
        QCOMPARE(set.marks.at(layer.cells.at({2, 0}).id), (TerrainMarks{0, 0, 1, 1, 1, 0, 0, 0}));
    }

    void fillingWithTerrainSparesTheWalls()
    {
        const SceneSettings scene = sceneWith(transitions(TerrainKind::Corner, {{1, 0}}));
        TileLayer layer;
        stampInk(TileStamp(tile(99)), layer)->cover({layer}, CellRegion({{0, 0}, {5, 5}}), {0, 0});
        cover(layer, scene, 1, {{1, 1}, {4, 4}});
        QCOMPARE(cellsHolding(layer, tile(99)).size(), 20U);
        QCOMPARE(cellsHolding(layer, tile(14)).size(), 16U);
    }

    void aRoadFollowsThePointer()
    {
        const TerrainSet set = transitions(TerrainKind::Edge, {{1, 0}});
        TileLayer layer;
        const Point start = layer.centerOf({0, 0}) + 2.0;
        paint(layer, sceneWith(set), 1, start, start);
        paint(layer, sceneWith(set), 1, start, layer.centerOf({4, 0}));
        QCOMPARE(placesShowing(layer, set, 1), 4);
        QCOMPARE(layer.cells.bounds(), (CellBox{{0, 0}, {4, 0}}));
    }

    void removingATerrainOrAValueLeavesNoTrace()
    {
        TerrainSet set{.terrains = {{"a"}, {"b"}}, .marks = {{0, {0, 1}}, {1, {0, 1, 0, 2}}}};
        removeTerrain(set, 1);
        QVERIFY(set == (TerrainSet{.terrains = {{"b"}}, .marks = {{1, {0, 0, 0, 1}}}}));

        TileLayer grid{{}, CellContent::Integers};
        for (const TileId value : {1U, 2U}) {
            QCOMPARE(addGridValue(grid, {}), value);
            grid.cells.set(Cell(static_cast<int>(value)), Tile::ofValue(value));
        }
        removeGridValue(grid, 1);
        QCOMPARE(grid.cells.tileCount(), 1U);
        QCOMPARE(addGridValue(grid, {}), 1U);
        const TileStamp values = TileStamp(grid, CellRegion({{2, 2}, {2, 2}})).changedBy(kFlipX);
        QVERIFY(values.steps().front().tile == Tile::ofValue(2));
    }

    void shapesFollowTheirHandles()
    {
        TileShape box = shapeThrough(TileShapeKind::Box, std::array{Point(10, 8), Point(2, 4)});
        moveHandle(box, 2, {0, 99});
        QVERIFY(box == (TileShape{.x = 0, .y = 4, .width = 2, .height = 4}));
        TileShape triangle =
            shapeThrough(TileShapeKind::Polygon, std::array{Point(2, 2), Point(10, 2), Point(2, 10)});
        QVERIFY(touches(triangle, {4, 4}, 0) && !touches(triangle, {9, 9}, 1));
        QVERIFY(!removeVertex(triangle, 0));
        QVERIFY(addVertex(triangle, {6, 6}, 1, {10, 10}));
        QVERIFY(handlesOf(triangle) == (std::vector<Point>{{2, 2}, {10, 2}, {10, 10}, {2, 10}}));
    }
};

QTEST_APPLESS_MAIN(TestTileEdits)
#include "test_tile_edits.moc"
