#pragma once

#include "tests/support/app/editor_fixture.h"

#include <QEvent>

class QOpenGLWidget;

namespace diorama::test {

/// Works the editor's canvas with real events. Places are points of the stage, which are the world's while
/// the game's camera is at zero.
class CanvasDriver {
public:
    explicit CanvasDriver(EditorFixture& editor);

    QOpenGLWidget& canvas() { return canvas_; }
    /// In a new tab, at 100% with the stage's zero on a whole pixel near the top left, and with the focus.
    OpenScene& show(Scene scene);

    QPointF onScreen(Point stage);
    void hover(Point at, Qt::KeyboardModifiers modifiers = {});
    void press(Point at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// In `moves` steps from where the pointer is.
    void moveTo(Point at, Qt::KeyboardModifiers modifiers = {}, int moves = 4);
    void release(Qt::KeyboardModifiers modifiers = {});
    void click(Point at, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Point at);
    void drag(Point from, Point to, Qt::KeyboardModifiers modifiers = {});
    /// A mouse's wheel, or a touchpad if `pixels` is given.
    void wheel(Point at, QPoint angle, QPoint pixels = {}, Qt::KeyboardModifiers modifiers = {});

    /// What the canvas shows, overlays included.
    QImage picture();
    QColor colorAt(Point at);

private:
    void send(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    EditorFixture& editor_;
    QOpenGLWidget& canvas_;
    QPointF pointer_;
    Qt::MouseButton held_ = Qt::NoButton;
};

} // namespace diorama::test
