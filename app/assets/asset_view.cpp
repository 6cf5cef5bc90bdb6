#include "app/assets/asset_view.h"

#include "app/assets/asset_list.h"
#include "app/widgets/icons.h"

#include <QDrag>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace diorama {

namespace {

constexpr int kTileMargin = 5;
/// Smaller tiles have no room for a name that says anything.
constexpr int kLeastNamedThumbnail = 40;

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(AssetView& view, const AssetList& list)
        : QStyledItemDelegate(&view), view_(view), list_(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Asset& asset = list_.asset(index);
        const QPalette& palette = option.palette;
        const bool selected = option.state & QStyle::State_Selected;
        const int side = view_.thumbnailSize();
        const qreal ratio = view_.devicePixelRatioF();
        const QRect picture(option.rect.center().x() + 1 - side / 2, option.rect.top() + kTileMargin, side,
                            side);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintGround(*painter, option, picture);

        QPixmap thumbnail = asset.frame
                                ? list_.thumbnail(index, qRound(side * ratio))
                                : iconPixmap("warning", palette.color(QPalette::Text), side / 2, ratio);
        QRect target(QPoint(), thumbnail.size() / ratio);
        target.moveCenter(picture.center());
        painter->drawPixmap(target, thumbnail);
        if (!asset.choice.animation.empty())
            paintPlayBadge(*painter, palette, picture);

        if (side >= kLeastNamedThumbnail) {
            const QRect label(option.rect.left() + 2, picture.bottom() + 3, option.rect.width() - 4,
                              option.fontMetrics.height());
            painter->setPen(palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
            painter->drawText(
                label, Qt::AlignCenter,
                option.fontMetrics.elidedText(shortName(asset.name), Qt::ElideMiddle, label.width()));
        }
        painter->restore();
    }

private:
    /// Without the folders and the extension that packers leave in.
    static QString shortName(const QString& name)
    {
        const QString last = name.section('/', -1);
        return last.endsWith(".png", Qt::CaseInsensitive) ? last.chopped(4) : last;
    }

    static void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QRect& picture)
    {
        const QPalette& palette = option.palette;
        const bool focused = option.state & QStyle::State_HasFocus;
        painter.setPen(focused ? QPen(palette.color(QPalette::Link)) : QPen(Qt::NoPen));
        painter.setBrush(option.state & QStyle::State_Selected    ? palette.highlight()
                         : option.state & QStyle::State_MouseOver ? palette.mid()
                                                                  : QBrush());
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
        // A middle grey shows both black and white art, in either theme.
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(112, 118, 130, 130));
        painter.drawRoundedRect(picture.adjusted(-1, -1, 1, 1), 3, 3);
    }

    static void paintPlayBadge(QPainter& painter, const QPalette& palette, const QRect& picture)
    {
        const QPointF center = picture.bottomRight() - QPointF(5, 5);
        painter.setBrush(palette.link());
        painter.drawEllipse(center, 7, 7);
        painter.setBrush(palette.base());
        painter.drawPolygon(
            QPolygonF({center + QPointF(-2, -3.5), center + QPointF(4, 0), center + QPointF(-2, 3.5)}));
    }

    const AssetView& view_;
    const AssetList& list_;
};

} // namespace

AssetView::AssetView(AssetList& list) : list_(list)
{
    setModel(&list);
    setItemDelegate(new TileDelegate(*this, list));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);
    setDragDropMode(DragOnly);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Frames and animations"));
    viewport()->setAttribute(Qt::WA_Hover);
    fitTiles();
}

void AssetView::setThumbnailSize(int size)
{
    size = std::clamp(size, kLeastThumbnail, kLargestThumbnail);
    if (std::exchange(thumbnailSize_, size) == size)
        return;
    fitTiles();
    emit thumbnailSizeChanged(size);
}

void AssetView::fitTiles()
{
    // The list always wraps as though its scroll bar showed.
    const int room =
        std::max(1, maximumViewportSize().width() -
                        style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, verticalScrollBar()) - 2);
    const int least = thumbnailSize_ + 2 * kTileMargin;
    const int label = thumbnailSize_ >= kLeastNamedThumbnail ? fontMetrics().height() : 0;
    setGridSize({std::max(least, room / std::max(1, room / least)), least + label});
    verticalScrollBar()->setSingleStep(least / 3);
}

void AssetView::resizeEvent(QResizeEvent* event)
{
    fitTiles();
    QListView::resizeEvent(event);
}

void AssetView::wheelEvent(QWheelEvent* event)
{
    constexpr int kAnglePerPixel = 15;
    if (event->modifiers() & Qt::ControlModifier)
        setThumbnailSize(thumbnailSize_ + event->angleDelta().y() / kAnglePerPixel);
    else
        QListView::wheelEvent(event);
}

void AssetView::startDrag(Qt::DropActions)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(list_.mimeData(selectedIndexes()));
    // Beside the pointer, since the viewport shows the sprite itself under it.
    constexpr int kDragThumbnail = 32;
    drag->setPixmap(list_.thumbnail(currentIndex().isValid() ? currentIndex() : selectedIndexes().first(),
                                    kDragThumbnail));
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction);
}

} // namespace diorama
