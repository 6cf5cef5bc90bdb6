#include "app/tiles/tileset_editor.h"

#include "app/motion/action_button.h"
#include "app/tiles/tileset_page.h"

#include <QAction>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace diorama {
namespace {

class TilesetEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TilesetEditor)

public:
    explicit TilesetEditor(TilePainting& painting)
        : QWidget(painting.workbench().window(), Qt::Dialog), painting_(painting),
          sheet_(new TileSheetView(painting, 96))
    {
        setObjectName("tilesetEditor");
        sheet_->setObjectName("tileset.sheet");
        tabs_->setObjectName("tileset.tabs");
        tabs_->setDocumentMode(true);
        addPage(createTerrainPage(painting, *sheet_), tr("Terrains"));
        addPage(createTilePage(painting, *sheet_), tr("Tile"));
        addPage(createAnimationPage(painting, *sheet_), tr("Animation"));
        addPage(createCollisionPage(painting, *sheet_), tr("Collision"));
        addPage(createSettingsPage(painting, *sheet_), tr("Tileset"));

        Workbench& workbench = painting.workbench();
        addActions(
            {workbench.action("edit.undo"), workbench.action("edit.redo"), workbench.action("file.save")});
        addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);
        auto* left = new QWidget;
        auto* column = new QVBoxLayout(left);
        column->setContentsMargins(6, 4, 0, 6);
        column->setSpacing(2);
        column->addWidget(rowOf({actionButton(workbench, "edit.undo"), actionButton(workbench, "edit.redo"),
                                 nullptr, sheet_->createZoomButtons()}));
        column->addWidget(sheet_, 1);
        auto* splitter = new QSplitter;
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(left);
        splitter->addWidget(tabs_);
        splitter->setStretchFactor(0, 1);
        splitter->setSizes({620, 440});
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(splitter);
        resize(QSize(1060, 700).boundedTo(screen()->availableSize()));

        connect(tabs_, &QTabWidget::currentChanged, this, &TilesetEditor::showPage);
        connect(sheet_, &TileSheetView::selectionEdited, this, &TilesetEditor::refresh);
        connect(&painting, &TilePainting::tilesetChanged, this, &TilesetEditor::refresh);
    }

    void present()
    {
        std::set<TileId> ids;
        for (const PlacedTile& step : painting_.brush().tiles.steps()) {
            if (step.tile.tileset == painting_.tilesetName())
                ids.insert(step.tile.id);
        }
        show();
        sheet_->setSelection(std::move(ids));
        showPage();
        raise();
        activateWindow();
    }

private:
    void addPage(TilesetPage* page, const QString& title)
    {
        auto* scroller = new QScrollArea;
        scroller->setWidget(page);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        pages_.push_back(page);
        tabs_->addTab(scroller, title);
    }

    void showPage()
    {
        sheet_->setMarker(pages_[tabs_->currentIndex()]);
        refresh();
    }

    void refresh()
    {
        if (!painting_.tileset())
            hide();
        if (isHidden())
            return;
        setWindowTitle(tr("Tileset “%1”").arg(QString::fromStdString(painting_.tilesetName().str())));
        pages_[tabs_->currentIndex()]->refresh();
    }

    TilePainting& painting_;
    TileSheetView* sheet_;
    QTabWidget* tabs_ = new QTabWidget;
    std::vector<TilesetPage*> pages_;
};

} // namespace

void showTilesetEditor(TilePainting& painting)
{
    auto* editor =
        dynamic_cast<TilesetEditor*>(painting.workbench().window()->findChild<QWidget*>("tilesetEditor"));
    (editor ? editor : new TilesetEditor(painting))->present();
}

} // namespace diorama
