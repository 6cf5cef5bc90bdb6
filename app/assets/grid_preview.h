#pragma once

#include "core/scene/texture.h"

#include <QGraphicsView>

class QGraphicsPixmapItem;

namespace diorama {

/// A picture with a grid's cells outlined and all else dimmed. The wheel zooms and dragging pans.
class GridPreview : public QGraphicsView {
    Q_OBJECT

public:
    explicit GridPreview(const QImage& picture);

    void setGrid(const Texture& texture, glm::ivec2 counts);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void setZoom(double zoom);
    double fittingZoom() const;

    QGraphicsPixmapItem* picture_;
    Texture texture_;
    glm::ivec2 counts_{0};
    bool zoomedByUser_ = false;
};

} // namespace diorama
