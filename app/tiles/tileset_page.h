#pragma once

#include "app/tiles/swatch_list.h"
#include "app/tiles/tile_painting.h"
#include "app/tiles/tile_sheet_view.h"
#include "app/widgets/scene_form.h"
#include "core/tile_edit/tileset_making.h"
#include "core/tiles/tile_properties.h"

#include <QBoxLayout>
#include <QCoreApplication>

namespace diorama {

/// One tab of the tileset editor. While it is in front it marks the sheet's tiles.
class TilesetPage : public QWidget, public TileMarker {
    Q_DECLARE_TR_FUNCTIONS(TilesetEditor)

public:
    TilesetPage(TilePainting& painting, TileSheetView& sheet);

    /// Called when the page comes to the front, and there whenever the tileset or the selection changes.
    virtual void refresh();

protected:
    /// An empty one if there is none.
    const Tileset& tileset() const;
    /// The first of the selected tiles.
    std::optional<TileId> tile() const;
    const TileInfo& info() const;
    OpenScene* open() const { return painting_.workbench().current(); }

    void edit(const QString& label, const std::function<void(Tileset&)>& change,
              EditPhase phase = EditPhase::Commit);
    /// Edits the first of the selected tiles.
    void editInfo(const QString& label, const std::function<void(TileInfo&)>& change,
                  EditPhase phase = EditPhase::Commit);

    /// A form for parts of the tileset. `visit` calls its second argument with each of them.
    template <class Owner>
    PropertyForm* addForm(const std::function<std::vector<Owner>()>& read,
                          const std::function<void(Tileset&, const std::function<void(Owner&)>&)>& visit,
                          std::vector<std::string_view> keys)
    {
        const auto owners = std::make_shared<std::vector<Owner>>();
        PropertyForm* form = sceneForm<Owner>(
            painting_.workbench(),
            {.count = [owners, read](OpenScene&) { return (*owners = read()).size(); },
             .read = [owners](OpenScene&, std::size_t index) { return std::optional(owners->at(index)); },
             .write =
                 [this, read, visit](OpenScene&, Scene& scene, const std::function<void(Owner&)>& change) {
                     if (painting_.tileset() && !read().empty())
                         visit(editTileset(scene, painting_.tilesetName().str()), change);
                 },
             .filter = onlyKeys(std::move(keys))},
            FormLayout::Plain);
        column_->addWidget(form);
        forms_.push_back(form);
        return form;
    }

    /// A small sign in the corner of a tile.
    static void drawBadge(QPainter& painter, const QRectF& box, const QString& text);

    TilePainting& painting_;
    TileSheetView& sheet_;
    QVBoxLayout* column_;

private:
    std::vector<PropertyForm*> forms_;
    Gesture gesture_;
};

TilesetPage* createTilePage(TilePainting& painting, TileSheetView& sheet);
TilesetPage* createTerrainPage(TilePainting& painting, TileSheetView& sheet);
TilesetPage* createAnimationPage(TilePainting& painting, TileSheetView& sheet);
TilesetPage* createCollisionPage(TilePainting& painting, TileSheetView& sheet);
TilesetPage* createSettingsPage(TilePainting& painting, TileSheetView& sheet);

} // namespace diorama
