#include "app/assets/grid_preview.h"

#include "core/art/art_source.h"

#include <QGraphicsPixmapItem>
#include <QWheelEvent>

#include <cmath>

namespace diorama {

GridPreview::GridPreview(const QImage& picture)
{
    setScene(new QGraphicsScene(picture.rect(), this));
    picture_ = scene()->addPixmap(QPixmap::fromImage(picture));
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("The picture and its cells"));
}

void GridPreview::setGrid(const Texture& texture, glm::ivec2 counts)
{
    texture_ = texture;
    counts_ = counts;
    viewport()->update();
}

void GridPreview::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, palette().base());
    painter->fillRect(sceneRect(), QColor(112, 112, 112));
}

void GridPreview::drawForeground(QPainter* painter, const QRectF& exposed)
{
    const QColor dim(0, 0, 0, 150);
    if (counts_.x * counts_.y == 0) {
        painter->fillRect(sceneRect(), dim);
        return;
    }
    // Whole columns and rows, so that the work follows their number and not that of the cells.
    const PixelRect last = gridCell(texture_, counts_.x - 1, counts_.y - 1);
    const QRect all(texture_.margin, texture_.margin, last.right() - texture_.margin,
                    last.bottom() - texture_.margin);
    QRegion columns;
    QRegion rows;
    QList<QLine> lines;
    for (int column = 0; column < counts_.x; ++column) {
        const PixelRect cell = gridCell(texture_, column, 0);
        columns += QRect(cell.x, all.y(), cell.width, all.height());
        lines << QLine(cell.x, all.y(), cell.x, last.bottom())
              << QLine(cell.right(), all.y(), cell.right(), last.bottom());
    }
    for (int row = 0; row < counts_.y; ++row) {
        const PixelRect cell = gridCell(texture_, 0, row);
        rows += QRect(all.x(), cell.y, all.width(), cell.height);
        lines << QLine(all.x(), cell.y, last.right(), cell.y)
              << QLine(all.x(), cell.bottom(), last.right(), cell.bottom());
    }
    for (const QRect& outside : QRegion(exposed.intersected(sceneRect()).toAlignedRect()) - (columns & rows))
        painter->fillRect(outside, dim);
    painter->setPen(QPen(palette().link(), 0));
    painter->drawLines(lines);
}

double GridPreview::fittingZoom() const
{
    constexpr int kMargin = 16;
    const QSizeF room = (viewport()->size() - QSize(kMargin, kMargin)).expandedTo({1, 1});
    const double zoom = std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
    return zoom > 1 ? std::floor(zoom) : zoom;
}

void GridPreview::setZoom(double zoom)
{
    picture_->setTransformationMode(zoom < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
    setTransform(QTransform::fromScale(zoom, zoom));
}

void GridPreview::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (!zoomedByUser_)
        setZoom(fittingZoom());
}

void GridPreview::wheelEvent(QWheelEvent* event)
{
    constexpr double kAngleToDouble = 360;
    const double least = fittingZoom();
    const double zoom = std::clamp(transform().m11() * std::exp2(event->angleDelta().y() / kAngleToDouble),
                                   least, std::max(least, 32.0));
    zoomedByUser_ = zoom != least;
    setZoom(zoom);
}

} // namespace diorama
