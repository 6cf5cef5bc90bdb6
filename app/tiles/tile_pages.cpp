#include "app/entities/fields_editor.h"
#include "app/motion/action_button.h"
#include "app/tiles/tileset_page.h"

#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

/// What the selected tiles weigh and carry.
class TilePage : public TilesetPage {
    Q_DECLARE_TR_FUNCTIONS(diorama::TilePage)

public:
    TilePage(TilePainting& painting, TileSheetView& sheet) : TilesetPage(painting, sheet)
    {
        const auto read = [this](OpenScene&) {
            std::vector<Fields> fields;
            for (const TileId id : sheet_.selection())
                fields.push_back(tileset().info(id).fields);
            return fields;
        };
        const auto write = [this](OpenScene&, Scene& scene, const std::function<void(Fields&)>& change) {
            editSelected(editTileset(scene, painting_.tilesetName().str()),
                         [&](TileInfo& each) { change(each.fields); });
        };
        fields_ = new FieldsEditor(painting.workbench(), "tileFields", {read, write});
        remove_ = toolButton(
            "tile.remove", "delete", tr("Remove from the Tileset"), [this] { remove(); }, true);
        remove_->setToolTip(tr("The cells that hold these tiles are emptied."));
        column_->addWidget(summary_);
        addForm<TileInfo>(
            [this] {
                std::vector<TileInfo> infos;
                for (const TileId id : sheet_.selection())
                    infos.push_back({.probability = tileset().info(id).probability});
                return infos;
            },
            [this](Tileset& edited, const auto& change) { editSelected(edited, change); }, {"probability"})
            ->setObjectName("tile.form");
        column_->addWidget(fields_);
        column_->addStretch();
        column_->addWidget(remove_);
    }

    void refresh() override
    {
        const std::set<TileId>& ids = sheet_.selection();
        summary_->setText(ids.empty()       ? tr("Select tiles to set their probability and fields.")
                          : ids.size() == 1 ? tr("Tile %1").arg(*ids.begin())
                                            : tr("Selected tiles: %L1").arg(ids.size()));
        fields_->setVisible(!ids.empty());
        fields_->refresh();
        const auto hasOwnPicture = [this](TileId id) { return !tileset().info(id).texture.empty(); };
        remove_->setVisible(!ids.empty() && std::ranges::all_of(ids, hasOwnPicture));
        TilesetPage::refresh();
    }

    void paintTile(QPainter& painter, TileId id, const QRectF& box) override
    {
        const TileInfo& shown = tileset().info(id);
        const QString weight = shown.probability == 1 ? QString() : QString("×%L1").arg(shown.probability);
        if (const QString badge = (shown.fields.empty() ? "" : "●") + weight; !badge.isEmpty())
            drawBadge(painter, box, badge);
    }

private:
    void editSelected(Tileset& edited, const std::function<void(TileInfo&)>& change) const
    {
        for (const TileId id : sheet_.selection())
            editTile(edited, id, change);
    }

    void remove()
    {
        open()->edit(tr("Remove tiles"), [this, ids = sheet_.selection()](Scene& scene) {
            removeTiles(scene, painting_.tilesetName().str(), ids);
        });
    }

    QLabel* summary_ = hintLabel({});
    FieldsEditor* fields_;
    QToolButton* remove_;
};

/// What holds for the whole tileset.
class SettingsPage : public TilesetPage {
    Q_DECLARE_TR_FUNCTIONS(diorama::SettingsPage)

public:
    SettingsPage(TilePainting& painting, TileSheetView& sheet) : TilesetPage(painting, sheet)
    {
        addForm<Tileset>(
            [this] { return isVisible() ? std::vector{tileset()} : std::vector<Tileset>(); },
            [](Tileset& edited, const auto& change) { change(edited); },
            {"columns", "offsetX", "offsetY", "fit", "mayFlipX", "mayFlipY", "mayTurn", "preferUnturned"})
            ->setObjectName("tileset.form");
        const auto write = [this](OpenScene&, Scene& scene, const std::function<void(Fields&)>& change) {
            change(editTileset(scene, painting_.tilesetName().str()).fields);
        };
        fields_ = new FieldsEditor(painting.workbench(), "tilesetFields",
                                   {[this](OpenScene&) { return std::vector{tileset().fields}; }, write});
        column_->addWidget(fields_);
        column_->addStretch();
        column_->addWidget(
            rowOf({actionButton(painting.workbench(), "tileset.addPictures", tr("Add Pictures…")),
                   actionButton(painting.workbench(), "tileset.rename", tr("Rename…")), nullptr}));
    }

    void refresh() override
    {
        fields_->refresh();
        TilesetPage::refresh();
    }

private:
    FieldsEditor* fields_;
};

} // namespace

TilesetPage* createTilePage(TilePainting& painting, TileSheetView& sheet)
{
    return new TilePage(painting, sheet);
}

TilesetPage* createSettingsPage(TilePainting& painting, TileSheetView& sheet)
{
    return new SettingsPage(painting, sheet);
}

} // namespace diorama
