#include "app/motion/action_button.h"
#include "app/tiles/swatch_list.h"
#include "app/tiles/tile_painting.h"
#include "app/tiles/tiles_panel.h"
#include "app/widgets/scene_form.h"
#include "core/tiles/tile_properties.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QToolButton>

namespace diorama {
namespace {

class TileLayerSection : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TilesPanel)

public:
    explicit TileLayerSection(TilePainting& painting) : painting_(painting)
    {
        Workbench& workbench = painting.workbench();
        // Connected ahead of the form, which reads `keys_`.
        connect(&workbench, &Workbench::currentChanged, this, &TileLayerSection::followSelection);
        connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
            if (changes.selection || changes.tree)
                followSelection();
        });
        const auto read = [this](OpenScene& open, std::size_t index) {
            return std::optional(tileLayerOf(open.scene().object(keys_[index])));
        };
        const auto write = [this](OpenScene&, Scene& scene, const std::function<void(TileLayer&)>& change) {
            for (const ObjectKey key : keys_)
                changeGrid(editTileLayer(scene.edit(key)), change);
        };
        QWidget* bar = rowOf({actionButton(workbench, kTileTool, tr("Paint")), nullptr});
        bar->setContentsMargins(6, 0, 6, 4);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(bar);
        column->addWidget(
            sceneForm<TileLayer>(workbench, {[this](OpenScene&) { return keys_.size(); }, read, write}));
        setObjectName("tileLayerSection");
        hide();
    }

private:
    /// A hexagon with no sides would be a diamond.
    static void changeGrid(TileLayer& layer, const std::function<void(TileLayer&)>& change)
    {
        const Orientation before = layer.orientation;
        change(layer);
        if (layer.orientation != before && layer.orientation == Orientation::Hexagonal &&
            layer.sideLength == 0)
            layer.sideLength = (layer.staggerAxis == StaggerAxis::X ? layer.cellWidth : layer.cellHeight) / 2;
    }

    void followSelection()
    {
        const OpenScene* open = painting_.workbench().current();
        keys_ = painting_.layers();
        std::erase_if(keys_, [open](ObjectKey key) { return !open || !open->selection().contains(key); });
        setVisible(!keys_.empty());
    }

    TilePainting& painting_;
    std::vector<ObjectKey> keys_;
};

} // namespace

QWidget* createTileLayerSection(TilePainting& painting)
{
    return new TileLayerSection(painting);
}

} // namespace diorama
