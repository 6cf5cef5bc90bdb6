#include "app/tiles/swatch_list.h"
#include "app/tiles/tile_painting.h"
#include "app/tiles/tiles_panel.h"
#include "app/tiles/tileset_art.h"
#include "app/viewport/viewport.h"
#include "app/widgets/scene_form.h"
#include "core/tile_edit/tileset_making.h"
#include "core/tiles/tile_properties.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QToolButton>

namespace diorama {
namespace {

class GridValues : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TilesPanel)

public:
    explicit GridValues(TilePainting& painting) : painting_(painting)
    {
        form_ = sceneForm<GridValue>(
            painting.workbench(),
            {.read = [this](OpenScene&,
                            std::size_t) { return held() ? std::optional(*held()) : std::nullopt; },
             .write =
                 [this](OpenScene&, Scene& scene, const std::function<void(GridValue&)>& change) {
                     if (const int row = heldRow(); row >= 0)
                         change(editTileLayer(scene.edit(painting_.target())).values[row]);
                 },
             .filter = onlyKeys({"name", "color"})},
            FormLayout::Plain);
        form_->setObjectName("grid.value");
        add_ = toolButton(
            "grid.add", "add", tr("Add Value"), [this] { add(); }, true);
        remove_ = toolButton("grid.remove", "delete", tr("Remove the Value and Empty Its Cells"),
                             [this] { remove(); });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 4, 4);
        column->setSpacing(4);
        column->addWidget(list_, 1);
        column->addWidget(rowOf({add_, nullptr, remove_}));
        column->addWidget(form_);

        const auto chooseRow = [this] {
            if (list_->currentRow() >= 0)
                choose(painting_.layer().values[list_->currentRow()].value);
        };
        connect(list_, &QListWidget::itemSelectionChanged, this, chooseRow);
        connect(list_, &QListWidget::itemClicked, this, chooseRow);
        connect(&painting, &TilePainting::targetChanged, this, &GridValues::refresh);
        connect(&painting, &TilePainting::brushChanged, this, &GridValues::refresh);
    }

private:
    const GridValue* held() const
    {
        const TileStamp& stamp = painting_.brush().values;
        return stamp.size() == 1 ? painting_.layer().findValue(stamp.steps().front().tile.id) : nullptr;
    }

    int heldRow() const { return held() ? static_cast<int>(held() - painting_.layer().values.data()) : -1; }

    void choose(TileId value)
    {
        painting_.chooseStamp(TileStamp(Tile::ofValue(value)), CellContent::Integers);
        viewportOf(painting_.workbench()).chooseTool(kTileTool);
    }

    void add()
    {
        TileId value = 0;
        painting_.workbench().current()->edit(tr("Add value"), [&](Scene& scene) {
            value = addGridValue(editTileLayer(scene.edit(painting_.target())), {});
        });
        choose(value);
    }

    void remove()
    {
        painting_.workbench().current()->edit(
            tr("Remove value"), [this, value = held()->value](Scene& scene) {
                removeGridValue(editTileLayer(scene.edit(painting_.target())), value);
            });
    }

    void refresh()
    {
        std::vector<SwatchList::Row> rows;
        for (const GridValue& value : painting_.layer().values) {
            rows.push_back({TilesetArt(*painting_.workbench().current()).icon(nullptr, {}, value.color),
                            QString("%1   %2").arg(value.value).arg(QString::fromStdString(value.name))});
        }
        list_->showRows(rows, heldRow());
        remove_->setEnabled(held() != nullptr);
        form_->refresh();
    }

    TilePainting& painting_;
    SwatchList* list_ = new SwatchList("grid.values", tr("Values"));
    PropertyForm* form_;
    QToolButton* add_;
    QToolButton* remove_;
};

} // namespace

QWidget* createGridValues(TilePainting& painting)
{
    return new GridValues(painting);
}

} // namespace diorama
