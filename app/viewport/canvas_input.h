#pragma once

#include "app/viewport/view_context.h"

#include <QTimer>

class QMouseEvent;
class QNativeGestureEvent;
class QWheelEvent;

namespace diorama {

/// Turns the canvas's events into panning and zooming, and hands the rest to the overlays and the tool.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    CanvasInput(const ViewContext& context, QWidget& canvas);

    /// Where the pointer is on the canvas, if it is there.
    std::optional<Point> pointer() const { return inside_ ? std::optional(screen_) : std::nullopt; }

    /// For a drag that starts on another widget, such as a ruler. `overlay` has already taken its press.
    void adopt(Overlay& overlay, Point screen);
    void move(Point screen, Qt::KeyboardModifiers modifiers);
    void release();
    void cancel();
    void leave();

signals:
    void pointerMoved();
    void menuRequested(diorama::Point screen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(OpenScene* open);
    void press(const QMouseEvent& event);
    void hover();
    void continueDrag();
    void noteSceneChange(const Changes& changes);
    void wheel(const QWheelEvent& event);
    void pinch(const QNativeGestureEvent& event);
    void changeModifiers(Qt::KeyboardModifiers modifiers);
    bool keyPress(const QKeyEvent& event);
    void keyRelease(const QKeyEvent& event);
    void noteSpace(const QKeyEvent& event);
    void scrollAtEdge();
    Pointer pointerNow() const;

    ViewContext context_;
    QWidget& canvas_;
    QPointer<OpenScene> open_;
    Point screen_{0};
    Point pressedAt_{0};
    Qt::KeyboardModifiers modifiers_;
    bool inside_ = false;
    Overlay* dragging_ = nullptr;
    Qt::MouseButton dragButton_ = Qt::LeftButton;
    bool dispatching_ = false; ///< Changes to the scene are then the drag's own.
    bool transacting_ = false;
    bool suppressMenu_ = false;
    bool spaceHeld_ = false;
    Qt::MouseButton panButton_ = Qt::NoButton;
    int takenKey_ = 0; ///< Handled when Qt asked about shortcuts, so its press is not handled again.
    QTimer edgeTimer_;
};

} // namespace diorama
