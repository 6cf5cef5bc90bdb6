#include "core/physics/cell_outlines.h"
#include "core/physics/tile_solids.h"
#include "core/scene/scene.h"
#include "core/tiles/tileset.h"

#include <QTest>

#include <random>

using namespace diorama;

namespace {

const SheetFinder kNoSheets = [](Symbol) -> const Sheet* { return nullptr; };

double totalArea(const std::vector<Ring>& rings)
{
    double area = 0;
    for (const Ring& ring : rings)
        area += signedAreaOf(ring);
    return area;
}

} // namespace

class TestTileSolids : public QObject {
    Q_OBJECT

private slots:
    void cellsMergeOnEveryGrid_data();
    void cellsMergeOnEveryGrid();
    void tileShapesMergeWithWholeTiles();
};

void TestTileSolids::cellsMergeOnEveryGrid_data()
{
    QTest::addColumn<TileGrid>("grid");
    QTest::newRow("orthogonal") << TileGrid{};
    QTest::newRow("isometric") << TileGrid{.orientation = Orientation::Isometric, .cellWidth = 63};
    QTest::newRow("staggered") << TileGrid{
        .orientation = Orientation::Staggered, .cellWidth = 64, .cellHeight = 31};
    QTest::newRow("pointed hexagons") << TileGrid{.orientation = Orientation::Hexagonal, .sideLength = 15};
    QTest::newRow("flat hexagons") << TileGrid{
        Orientation::Hexagonal, StaggerAxis::X, StaggerIndex::Even, {}, 33, 27, 16};
    QTest::newRow("oblique") << TileGrid{.orientation = Orientation::Oblique, .skewX = 9};
}

void TestTileSolids::cellsMergeOnEveryGrid()
{
    QFETCH(TileGrid, grid);
    std::mt19937 random(3);
    CellSet block;
    CellSet specks;
    double area = 0;
    for (int index = 0; index < 1600; ++index) {
        const Cell cell(index % 40 - 20, index / 40 - 20);
        if (cell != Cell(0))
            block.add(cell);
        if (random() % 2 == 0) {
            specks.add(cell);
            area += signedAreaOf(grid.outlineOf(cell));
        }
    }
    const std::vector<Ring> outlines = block.outlines(grid);
    QCOMPARE(outlines.size(), 2);
    QCOMPARE(signedAreaOf(outlines[1]), -signedAreaOf(grid.outlineOf({0, 0})));
    QVERIFY(grid.staggers() || outlines[0].size() == 4);
    QCOMPARE(totalArea(specks.outlines(grid)), area);
    QCOMPARE(totalArea(specks.pieces(grid)), area);

    // A tile whose two shapes fill its cell between them.
    Ring cell = grid.outlineOf({0, 0});
    for (Point& corner : cell)
        corner -= grid.boxOf({0, 0}).min;
    Scene scene;
    editTileset(scene, "halves").tiles[0].shapes = {
        {.kind = TileShapeKind::Polygon, .points = {cell[0], cell[1], cell[2]}},
        {.kind = TileShapeKind::Polygon, .points = cell}};
    std::vector<Point>& rest = editTileset(scene, "halves").tiles[0].shapes[1].points;
    rest.erase(rest.begin() + 1);
    TileLayer layer{grid};
    for (int index = 0; index < 16; ++index)
        layer.cells.set({index % 4, index / 4}, {"halves", 0});
    const std::vector<Ring> merged = tileSolids(scene, layer, {}, kNoSheets, TileMerging::Outlines).rings;
    QCOMPARE(merged.size(), 1);
    QVERIFY(std::abs(signedAreaOf(merged[0]) - 16 * signedAreaOf(cell)) < 2);
}

void TestTileSolids::tileShapesMergeWithWholeTiles()
{
    Scene scene;
    Tileset& tileset = editTileset(scene, "ground");
    tileset.tiles[1].shapes = {{.kind = TileShapeKind::Polygon, .points = {{0, 32}, {32, 0}, {32, 32}}}};
    tileset.tiles[2].shapes = {{.x = 0.2, .width = 20, .height = 32}, {.x = 10, .width = 22, .height = 32}};
    tileset.tiles[3].shapes = {{.kind = TileShapeKind::Polyline, .points = {{0, 0}, {32, 0}}}};
    TileLayer layer;
    layer.cells.setRow({0, 0}, {{{"ground", 1}, {"ground", 0}, {"ground", 2}, {"ground", 1, kFlipX}}});
    layer.cells.setRow({0, 5}, {{{"ground", 3}, {"ground", 3, kFlipX}, {"ground", 3}}});

    const TileSolids solids = tileSolids(scene, layer, {}, kNoSheets, TileMerging::Outlines);
    QCOMPARE(solids.rings.size(), 1);
    QCOMPARE(solids.rings[0].size(), 4);
    QVERIFY(std::abs(totalArea(solids.rings) - 3 * 32 * 32) < 1);
    QCOMPARE(solids.lines.size(), 1);
    QCOMPARE(boxOfPoints(solids.lines[0]), (Box{{0, 160}, {96, 160}}));
    QCOMPARE(tileSolids(scene, layer, {.wholeTiles = false}, kNoSheets, TileMerging::Outlines).rings.size(),
             2);
}

QTEST_GUILESS_MAIN(TestTileSolids)
#include "test_tile_solids.moc"
