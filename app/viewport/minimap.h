#pragma once

#include "app/viewport/view_context.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace diorama {

/// The whole level in small, floating over the canvas: a strip for a long level and a box for a squarish one.
/// It hides while the level is only a screen or two. Click or drag to go somewhere; Shift drags finely, and
/// the wheel steps by a screen.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const ViewContext& context, QWidget& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent*) override {}

private:
    void rebuild();
    void rebuildSoon();
    QRectF toMap(const Box& world) const;
    void goTo(Point world);

    ViewContext context_;
    Box extent_;
    int longAxis_ = 0;
    QImage picture_;
    Point lastPointer_{0};
    bool fine_ = false; ///< Once Shift has been held, the rest of the drag is relative.
    QTimer rebuildTimer_;
};

} // namespace diorama
