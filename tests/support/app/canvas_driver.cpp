#include "tests/support/app/canvas_driver.h"

#include "app/viewport/tool.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLWidget>

namespace diorama::test {

CanvasDriver::CanvasDriver(EditorFixture& editor)
    : editor_(editor), canvas_(editor.find<QOpenGLWidget>("canvas"))
{
}

OpenScene& CanvasDriver::show(Scene scene)
{
    OpenScene& open = editor_.show(std::move(scene));
    open.clock().setPlaying(false);
    open.clock().setTime(0);
    open.setCamera({.size = open.camera().size, .pan = Point(-40)});
    canvas_.setFocus();
    return open;
}

QPointF CanvasDriver::onScreen(Point stage)
{
    return toQt(editor_.current().camera().stageToScreen(stage));
}

void CanvasDriver::send(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    // QTest's own mouse functions round to whole pixels, which a scaled display does not.
    QMouseEvent event(type, pointer_, canvas_.mapToGlobal(pointer_), button, held_, modifiers);
    QApplication::sendEvent(&canvas_, &event);
}

void CanvasDriver::hover(Point at, Qt::KeyboardModifiers modifiers)
{
    moveTo(at, modifiers, 1);
}

void CanvasDriver::press(Point at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    hover(at, modifiers);
    held_ = button;
    send(QEvent::MouseButtonPress, button, modifiers);
}

void CanvasDriver::moveTo(Point at, Qt::KeyboardModifiers modifiers, int moves)
{
    const QPointF from = pointer_;
    const QPointF to = onScreen(at);
    for (int move = 1; move <= moves; ++move) {
        pointer_ = from + (to - from) * move / moves;
        send(QEvent::MouseMove, Qt::NoButton, modifiers);
    }
}

void CanvasDriver::release(Qt::KeyboardModifiers modifiers)
{
    send(QEvent::MouseButtonRelease, std::exchange(held_, Qt::NoButton), modifiers);
}

void CanvasDriver::click(Point at, Qt::KeyboardModifiers modifiers)
{
    press(at, modifiers);
    release(modifiers);
}

void CanvasDriver::doubleClick(Point at)
{
    click(at);
    held_ = Qt::LeftButton;
    send(QEvent::MouseButtonDblClick, held_, {});
    release();
}

void CanvasDriver::drag(Point from, Point to, Qt::KeyboardModifiers modifiers)
{
    press(from, modifiers);
    moveTo(to, modifiers);
    release(modifiers);
}

void CanvasDriver::wheel(Point at, QPoint angle, QPoint pixels, Qt::KeyboardModifiers modifiers)
{
    pointer_ = onScreen(at);
    QWheelEvent event(pointer_, canvas_.mapToGlobal(pointer_), pixels, angle, held_, modifiers,
                      pixels.isNull() ? Qt::NoScrollPhase : Qt::ScrollUpdate, false);
    QApplication::sendEvent(&canvas_, &event);
}

QImage CanvasDriver::picture()
{
    return canvas_.grabFramebuffer().convertToFormat(QImage::Format_RGB32);
}

QColor CanvasDriver::colorAt(Point at)
{
    const QPointF pixel = onScreen(at) * canvas_.devicePixelRatioF();
    return picture().pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
}

} // namespace diorama::test
