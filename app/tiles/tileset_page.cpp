#include "app/tiles/tileset_page.h"

#include <QPainter>

namespace diorama {

TilesetPage::TilesetPage(TilePainting& painting, TileSheetView& sheet)
    : painting_(painting), sheet_(sheet), column_(new QVBoxLayout(this))
{
    column_->setContentsMargins(10, 10, 10, 10);
    column_->setSpacing(6);
}

void TilesetPage::refresh()
{
    for (PropertyForm* form : forms_)
        form->refresh();
    sheet_.viewport()->update();
}

const Tileset& TilesetPage::tileset() const
{
    static const Tileset none;
    return painting_.tileset() ? *painting_.tileset() : none;
}

std::optional<TileId> TilesetPage::tile() const
{
    return sheet_.selection().empty() ? std::nullopt : std::optional(*sheet_.selection().begin());
}

const TileInfo& TilesetPage::info() const
{
    return tileset().info(tile().value_or(kMaxTileId + 1));
}

void TilesetPage::edit(const QString& label, const std::function<void(Tileset&)>& change, EditPhase phase)
{
    if (!painting_.tileset())
        return;
    gesture_.edit(open()->document(), label, phase,
                  [&](Scene& scene) { change(editTileset(scene, painting_.tilesetName().str())); });
}

void TilesetPage::editInfo(const QString& label, const std::function<void(TileInfo&)>& change,
                           EditPhase phase)
{
    if (const std::optional<TileId> id = tile())
        edit(
            label, [&](Tileset& edited) { editTile(edited, *id, change); }, phase);
}

void TilesetPage::drawBadge(QPainter& painter, const QRectF& box, const QString& text)
{
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    QRectF plate({0, 0}, painter.fontMetrics().size(0, text) + QSize(4, 0));
    plate.moveBottomRight(box.bottomRight());
    painter.setClipRect(box);
    painter.fillRect(plate, QColor(0x14, 0x16, 0x1c, 0xd0));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace diorama
