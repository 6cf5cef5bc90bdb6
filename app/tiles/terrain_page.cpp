#include "app/tiles/tileset_art.h"
#include "app/tiles/tileset_page.h"
#include "app/viewport/tool.h"
#include "app/widgets/color_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <glm/common.hpp>

namespace diorama {
namespace {

/// The patch that shows a mark, in cells of the lattice from the tile's centre.
QPolygonF patchOf(TerrainKind kind, int mark)
{
    const QPointF out = toQt(Point(markStep(mark)));
    if (kind == TerrainKind::Edge) {
        const QPointF along(-out.y(), out.x());
        return QList<QPointF>{out * 0.5 + along * 0.36, out * 0.14, out * 0.5 - along * 0.36};
    }
    const double side = kind == TerrainKind::Mixed ? 1.0 / 3 : 0.38;
    QRectF square(0, 0, side, side);
    square.moveCenter(out * (0.5 - side / 2));
    return square;
}

class TerrainPage : public TilesetPage {
    Q_DECLARE_TR_FUNCTIONS(diorama::TerrainPage)

public:
    TerrainPage(TilePainting& painting, TileSheetView& sheet) : TilesetPage(painting, sheet)
    {
        column_->addWidget(hint_);
        sets_->setObjectName("terrain.sets");
        sets_->setAccessibleName(tr("Terrain set"));
        sets_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        sets_->setPlaceholderText(tr("No terrain set yet"));
        removeSet_ = toolButton("terrain.removeSet", "delete", tr("Remove the Set"), [this] { removeSet(); });
        column_->addWidget(rowOf({sets_,
                                  toolButton(
                                      "terrain.addSet", "add", tr("Add Set"), [this] { addSet(); }, true),
                                  removeSet_}));
        addForm<TerrainSet>(
            [this] {
                return set() ? std::vector{TerrainSet{set()->name, set()->kind}} : std::vector<TerrainSet>();
            },
            [this](Tileset& edited, const auto& change) { change(edited.terrainSets.at(set_)); },
            {"name", "kind"})
            ->setObjectName("terrain.setForm");
        add_ = toolButton(
            "terrain.add", "add", tr("Add Terrain"), [this] { addTerrain(); }, true);
        pick_ = toolButton(
            "terrain.pick", "tile-pick", tr("Choose Its Tile"), [this] { refresh(); }, true);
        pick_->setCheckable(true);
        pick_->setToolTip(
            tr("Then click the tile that stands for this terrain. If that tile has no marks, it is also "
               "painted for a joined cell that stands alone."));
        remove_ = toolButton("terrain.remove", "delete", tr("Remove the Terrain"), [this] {
            edit(tr("Remove terrain"),
                 [this](Tileset& edited) { removeTerrain(edited.terrainSets[set_], terrain_); });
        });
        column_->addWidget(rowOf({add_, pick_, nullptr, remove_}));
        column_->addWidget(list_, 1);
        addForm<Terrain>([this] { return terrain() ? std::vector{*terrain()} : std::vector<Terrain>(); },
                         [this](Tileset& edited, const auto& change) {
                             change(edited.terrainSets.at(set_).terrains.at(terrain_ - 1));
                         },
                         {"name", "color", "probability"})
            ->setObjectName("terrain.form");
        diamonds_->setObjectName("terrain.diamonds");
        column_->addWidget(diamonds_);

        connect(diamonds_, &QCheckBox::toggled, this, &TerrainPage::refresh);
        connect(sets_, &QComboBox::activated, this, [this](int index) {
            set_ = index;
            refresh();
        });
        connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
            terrain_ = static_cast<TerrainId>(row + 1);
            refresh();
        });
    }

    void refresh() override
    {
        if (const bool onCorner = standsOnCorner(painting_.layer());
            std::exchange(onCorner_, onCorner) != onCorner)
            diamonds_->setChecked(onCorner);
        tileSize_ = TilesetArt(*open()).usualSize(painting_.tilesetName()).value_or(Cell(1));
        const std::vector<TerrainSet>& sets = tileset().terrainSets;
        set_ = std::min(set_, sets.empty() ? 0 : sets.size() - 1);
        sets_->clear();
        for (const TerrainSet& each : sets)
            sets_->addItem(QString::fromStdString(each.name));
        sets_->setCurrentIndex(sets.empty() ? -1 : static_cast<int>(set_));
        const std::size_t count = set() ? set()->terrains.size() : 0;
        terrain_ = static_cast<TerrainId>(std::max<std::size_t>(1, std::min<std::size_t>(terrain_, count)));
        std::vector<SwatchList::Row> rows;
        for (std::size_t index = 0; index < count; ++index) {
            const Terrain& each = set()->terrains[index];
            rows.push_back(
                {TilesetArt(*open()).icon(
                     &tileset(), pictureOfTerrain(*set(), static_cast<TerrainId>(index + 1)), each.color),
                 QString::fromStdString(each.name)});
        }
        list_->showRows(rows, count == 0 ? -1 : terrain_ - 1);
        removeSet_->setEnabled(set() != nullptr);
        add_->setEnabled(count < kMaxTerrains);
        for (QToolButton* button : {remove_, pick_})
            button->setEnabled(count > 0);
        hint_->setMinimumHeight(fontMetrics().lineSpacing() * 2);
        hint_->setText(count == 0
                           ? tr("Add a terrain, such as grass or wall, and mark where the tiles show it. The "
                                "brush then chooses tiles whose marks match their neighbours'.")
                       : pick_->isChecked()
                           ? tr("Click the tile that stands for this terrain.")
                           : tr("Drag over the parts of the tiles that show this terrain. The right button "
                                "clears marks, and Shift takes whole tiles."));
        TilesetPage::refresh();
    }

    void paintTile(QPainter& painter, TileId id, const QRectF& box) override
    {
        if (!set() || !set()->marks.contains(id))
            return;
        const TerrainMarks& marks = set()->marks.at(id);
        for (int mark = 0; mark < kMarkCount; ++mark) {
            if (usesMark(set()->kind, mark) && marks[mark] != 0 && marks[mark] <= set()->terrains.size())
                drawPatch(painter, box, mark, toQColor(set()->terrains[marks[mark] - 1].color),
                          marks[mark] == terrain_ ? 150 : 90);
        }
    }

    void paintHover(QPainter& painter, const Hit& hit) override
    {
        if (terrain() && !pick_->isChecked())
            drawPatch(painter, hit.box, markAt(hit), Qt::white, 70);
    }

    bool showsSelection() const override { return false; }
    bool marks() const override { return terrain() != nullptr; }

    void mark(const Hit& hit, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override
    {
        if (!terrain())
            return;
        const bool first = stroke_.empty();
        const std::size_t before = stroke_.size();
        clearing_ = button == Qt::RightButton;
        // A drag along a row of corners or edges passes near others, and takes only those that it is over.
        for (int mark = 0; mark < kMarkCount; ++mark) {
            const bool over =
                mark == markAt(hit) && (first || placing(hit.box)
                                                     .map(patchOf(set()->kind, mark))
                                                     .containsPoint(hit.pointer, Qt::OddEvenFill));
            if (usesMark(set()->kind, mark) && (over || modifiers.testFlag(Qt::ShiftModifier)))
                stroke_.emplace(hit.id, mark);
        }
        lastTile_ = hit.id;
        if (stroke_.size() != before)
            applyStroke(EditPhase::Preview);
    }

    void endMarking(bool keep) override
    {
        if (!stroke_.empty())
            applyStroke(keep ? EditPhase::Commit : EditPhase::Cancel);
        stroke_.clear();
        pick_->setChecked(false);
        refresh();
    }

private:
    const TerrainSet* set() const
    {
        return set_ < tileset().terrainSets.size() ? &tileset().terrainSets[set_] : nullptr;
    }
    const Terrain* terrain() const
    {
        return set() && terrain_ >= 1 && terrain_ <= set()->terrains.size() ? &set()->terrains[terrain_ - 1]
                                                                            : nullptr;
    }

    /// From cells of the lattice to the sheet. A diamond lies where the cell would under the tile.
    QTransform placing(const QRectF& box) const
    {
        if (!diamonds_->isChecked())
            return {box.width(), 0, 0, box.height(), box.center().x(), box.center().y()};
        const TileGrid& grid = painting_.layer();
        const Point cell = standsOnCorner(grid) ? grid.cellSize() : Point(tileSize_.x, tileSize_.x / 2);
        const double scale = box.width() / tileSize_.x;
        const Point half = glm::min(cell, tileSize_) * scale / 2.0;
        const Point offset = Point(tileset().offsetX, tileset().offsetY) * scale;
        return {half.x,
                half.y,
                -half.x,
                half.y,
                box.left() + half.x - offset.x,
                box.bottom() - half.y - offset.y};
    }

    int markAt(const Hit& hit) const
    {
        return nearestMark(set()->kind, fromQt(placing(hit.box).inverted().map(hit.pointer)));
    }

    void drawPatch(QPainter& painter, const QRectF& box, int mark, QColor color, int alpha) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(color.darker(130));
        color.setAlpha(alpha);
        painter.setBrush(color);
        painter.drawPolygon(placing(box).map(patchOf(set()->kind, mark)));
    }

    void applyStroke(EditPhase phase)
    {
        const auto change = [this](Tileset& edited) {
            TerrainSet& marked = edited.terrainSets.at(set_);
            if (pick_->isChecked()) {
                marked.terrains.at(terrain_ - 1).tile = clearing_ ? std::nullopt : std::optional(lastTile_);
                return;
            }
            for (const auto& [id, mark] : stroke_)
                setMark(marked, id, mark, clearing_ ? 0 : terrain_);
        };
        edit(tr("Mark terrain"), change, terrain() ? phase : EditPhase::Cancel);
    }

    static Terrain nextTerrain(const TerrainSet& into)
    {
        const std::size_t count = into.terrains.size();
        return {tr("Terrain %1").arg(count + 1).toStdString(), distinctColor(count)};
    }

    void addSet()
    {
        const std::size_t count = tileset().terrainSets.size();
        edit(tr("Add terrain set"), [count](Tileset& edited) {
            edited.terrainSets.push_back(
                {.name = tr("Set %1").arg(count + 1).toStdString(), .terrains = {nextTerrain({})}});
        });
        set_ = count;
        refresh();
    }

    void removeSet()
    {
        edit(tr("Remove terrain set"), [this](Tileset& edited) {
            edited.terrainSets.erase(edited.terrainSets.begin() + static_cast<std::ptrdiff_t>(set_));
        });
    }

    void addTerrain()
    {
        if (!set())
            return addSet();
        edit(tr("Add terrain"), [this](Tileset& edited) {
            edited.terrainSets[set_].terrains.push_back(nextTerrain(edited.terrainSets[set_]));
        });
        terrain_ = static_cast<TerrainId>(set()->terrains.size());
        refresh();
    }

    QComboBox* sets_ = new QComboBox;
    SwatchList* list_ = new SwatchList("terrain.list", tr("Terrains"));
    QCheckBox* diamonds_ = new QCheckBox(tr("The tiles are diamonds or hexagons"));
    QLabel* hint_ = hintLabel({});
    QToolButton* removeSet_;
    QToolButton* add_;
    QToolButton* pick_;
    QToolButton* remove_;
    bool onCorner_ = false; ///< Of the last target, which `diamonds_` starts from.
    Point tileSize_{1};
    std::size_t set_ = 0;
    TerrainId terrain_ = 1;
    std::set<std::pair<TileId, int>> stroke_;
    TileId lastTile_ = 0;
    bool clearing_ = false;
};

} // namespace

TilesetPage* createTerrainPage(TilePainting& painting, TileSheetView& sheet)
{
    return new TerrainPage(painting, sheet);
}

} // namespace diorama
