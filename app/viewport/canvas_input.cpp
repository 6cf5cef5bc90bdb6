#include "app/viewport/canvas_input.h"

#include "app/viewport/sight.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QWidget>

#include <glm/common.hpp>

namespace diorama {
namespace {

/// A drag scrolls from this near the edge, faster the farther out it goes.
constexpr double kEdgeBand = 14;
constexpr double kMostEdgeStep = 48;
constexpr double kKeyPanStep = 64;
constexpr double kWheelNotch = 120;

Qt::KeyboardModifiers modifierOf(int key)
{
    switch (key) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    default: return {};
    }
}

} // namespace

CanvasInput::CanvasInput(const ViewContext& context, QWidget& canvas)
    : QObject(&canvas), context_(context), canvas_(canvas)
{
    canvas.setMouseTracking(true);
    qApp->installEventFilter(this);
    edgeTimer_.setInterval(16);
    connect(&edgeTimer_, &QTimer::timeout, this, &CanvasInput::scrollAtEdge);
    connect(&context.workbench, &Workbench::currentChanged, this, &CanvasInput::follow);
    connect(&context.workbench, &Workbench::sceneChanged, this, &CanvasInput::noteSceneChange);
    connect(&context.viewport, &Viewport::toolAboutToChange, this, [this] {
        cancel();
        for (Overlay* overlay : context_.viewport.overlays())
            overlay->leave();
    });
    connect(&context.viewport, &Viewport::toolChanged, this, &CanvasInput::hover);
}

void CanvasInput::follow(OpenScene* open)
{
    cancel();
    leave();
    open_ = open;
    if (const Viewport::ToolEntry* chosen = context_.viewport.chosenTool()) {
        chosen->tool->deactivate();
        chosen->tool->activate();
    }
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // Space pans wherever the focus is, and still does what it does there.
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease)
        noteSpace(*static_cast<QKeyEvent*>(event));
    if (watched != &canvas_ || !open_)
        return false;
    switch (type) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (type == QEvent::MouseMove || fromQt(mouse.position()) != screen_)
            move(fromQt(mouse.position()), mouse.modifiers());
        if (type == QEvent::MouseButtonRelease && mouse.button() == panButton_) {
            panButton_ = Qt::NoButton;
            hover();
        } else if (mouse.button() == dragButton_) {
            release();
        }
        return true;
    }
    case QEvent::Leave:
        // The context menu's commands act where it was opened.
        if (!QApplication::activePopupWidget())
            leave();
        return false;
    case QEvent::Wheel: wheel(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::NativeGesture: pinch(*static_cast<QNativeGestureEvent*>(event)); return true;
    case QEvent::ContextMenu:
        if (!std::exchange(suppressMenu_, false) && !dragging_)
            emit menuRequested(fromQt(static_cast<QContextMenuEvent*>(event)->pos()));
        return true;
    case QEvent::ShortcutOverride: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        takenKey_ = keyPress(key) ? key.key() : 0;
        event->setAccepted(takenKey_ != 0);
        return takenKey_ != 0;
    }
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        return std::exchange(takenKey_, 0) == key.key() || keyPress(key);
    }
    case QEvent::KeyRelease: keyRelease(*static_cast<QKeyEvent*>(event)); return false;
    case QEvent::WindowDeactivate:
        panButton_ = Qt::NoButton;
        spaceHeld_ = false;
        cancel();
        return false;
    default: return false;
    }
}

Pointer CanvasInput::pointerNow() const
{
    return pointerAt(*open_, screen_, modifiers_);
}

void CanvasInput::press(const QMouseEvent& event)
{
    canvas_.setFocus(Qt::MouseFocusReason);
    screen_ = fromQt(event.position());
    modifiers_ = event.modifiers();
    inside_ = true;
    if (event.button() == Qt::RightButton) {
        suppressMenu_ = dragging_ != nullptr;
        if (dragging_)
            return cancel();
        for (Overlay* overlay : context_.viewport.overlays()) {
            if (overlay->pressRight(*open_, pointerNow())) {
                suppressMenu_ = true;
                adopt(*overlay, screen_);
                dragButton_ = Qt::RightButton;
                return context_.viewport.repaint();
            }
        }
        return;
    }
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && spaceHeld_)) {
        panButton_ = event.button();
        return canvas_.setCursor(Qt::ClosedHandCursor);
    }
    if (event.button() != Qt::LeftButton)
        return;

    cancel();
    context_.viewport.repaint();
    const std::vector<Overlay*> overlays = context_.viewport.overlays();
    const auto takesDoubleClick = [&](Overlay* overlay) {
        return overlay->doubleClick(*open_, pointerNow());
    };
    if (event.type() == QEvent::MouseButtonDblClick && std::ranges::any_of(overlays, takesDoubleClick))
        return;
    for (Overlay* overlay : overlays) {
        if (overlay->press(*open_, pointerNow()))
            return adopt(*overlay, screen_);
    }
}

void CanvasInput::adopt(Overlay& overlay, Point screen)
{
    canvas_.setFocus(Qt::MouseFocusReason);
    dragging_ = &overlay;
    dragButton_ = Qt::LeftButton;
    screen_ = pressedAt_ = screen;
    transacting_ = open_->document().inTransaction();
}

void CanvasInput::move(Point screen, Qt::KeyboardModifiers modifiers)
{
    const Point before = std::exchange(screen_, screen);
    modifiers_ = modifiers;
    inside_ = Box{Point(0), open_->camera().size}.contains(screen);
    if (panButton_ != Qt::NoButton)
        context_.navigator.panBy(screen - before);
    if (dragging_) {
        continueDrag();
        // A drag that starts near the edge, or outside it, scrolls only after it has been well inside.
        const Box inner = Box{Point(0), open_->camera().size}.grown(-kEdgeBand);
        if (inner.contains(screen))
            pressedAt_ = screen;
        else if (dragging_ && inner.contains(pressedAt_) && !edgeTimer_.isActive())
            edgeTimer_.start();
    } else {
        hover();
    }
    emit pointerMoved();
}

void CanvasInput::continueDrag()
{
    if (transacting_ && !open_->document().inTransaction())
        return cancel();
    const QScopedValueRollback guard(dispatching_, true);
    dragging_->drag(*open_, pointerNow());
    transacting_ = open_->document().inTransaction();
    context_.viewport.repaint();
}

void CanvasInput::scrollAtEdge()
{
    const Point beyond = screen_ - glm::clamp(screen_, Point(kEdgeBand), open_->camera().size - kEdgeBand);
    if (beyond == Point(0) || !dragging_ || !dragging_->scrollsAtEdge())
        return edgeTimer_.stop();
    context_.navigator.panBy(
        -glm::round(glm::clamp(beyond * 0.6 + glm::sign(beyond), -kMostEdgeStep, kMostEdgeStep)));
    continueDrag();
}

void CanvasInput::release()
{
    if (transacting_ && !open_->document().inTransaction())
        cancel();
    edgeTimer_.stop();
    transacting_ = false;
    if (Overlay* overlay = std::exchange(dragging_, nullptr)) {
        overlay->release(*open_, pointerNow());
        context_.viewport.repaint();
    }
    hover();
}

void CanvasInput::cancel()
{
    edgeTimer_.stop();
    transacting_ = false;
    if (Overlay* overlay = std::exchange(dragging_, nullptr)) {
        overlay->cancel();
        context_.viewport.repaint();
    }
}

void CanvasInput::noteSceneChange(const Changes& changes)
{
    if (!dispatching_ && open_ && !open_->document().inTransaction() && (transacting_ || changes.scene()))
        cancel();
}

void CanvasInput::hover()
{
    if (!open_ || dragging_ || panButton_ != Qt::NoButton)
        return;
    std::optional<QCursor> cursor;
    if (spaceHeld_)
        cursor = Qt::OpenHandCursor;
    for (Overlay* overlay : context_.viewport.overlays()) {
        if (cursor || !inside_)
            overlay->leave();
        else
            cursor = overlay->hover(*open_, pointerNow());
    }
    canvas_.setCursor(cursor.value_or(Qt::ArrowCursor));
}

void CanvasInput::leave()
{
    inside_ = false;
    hover();
    emit pointerMoved();
}

void CanvasInput::wheel(const QWheelEvent& event)
{
    const bool touchpad =
        event.deviceType() == QInputDevice::DeviceType::TouchPad || event.phase() != Qt::NoScrollPhase;
    const Point turned = fromQt(event.angleDelta());
    const Point pixels = event.pixelDelta().isNull() ? turned * 0.75 : fromQt(event.pixelDelta());
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    if (touchpad && !control)
        context_.navigator.panBy(pixels);
    else if (event.modifiers().testFlag(Qt::ShiftModifier) || turned.x != 0 ||
             context_.navigator.playerView())
        context_.navigator.panBy({turned.x + turned.y, 0});
    else
        context_.navigator.zoomBySteps(fromQt(event.position()), turned.y / kWheelNotch);
    move(fromQt(event.position()), event.modifiers());
}

void CanvasInput::pinch(const QNativeGestureEvent& event)
{
    if (event.gestureType() == Qt::ZoomNativeGesture)
        context_.navigator.zoomAt(fromQt(event.position()), open_->camera().zoom * (1 + event.value()));
    else if (event.gestureType() == Qt::PanNativeGesture)
        context_.navigator.panBy(fromQt(event.delta()));
}

void CanvasInput::changeModifiers(Qt::KeyboardModifiers modifiers)
{
    modifiers_ = modifiers;
    if (dragging_)
        continueDrag();
    hover();
}

bool CanvasInput::keyPress(const QKeyEvent& event)
{
    if (const Qt::KeyboardModifiers modifier = modifierOf(event.key())) {
        changeModifiers(event.modifiers() | modifier);
        return true;
    }
    if (event.key() == Qt::Key_Space && event.modifiers() == Qt::NoModifier)
        return true;
    if (dragging_ && (event.key() == Qt::Key_Escape || event.matches(QKeySequence::Undo))) {
        cancel();
        return true;
    }
    for (Overlay* overlay : context_.viewport.overlays()) {
        if (overlay->keyPress(*open_, event)) {
            context_.viewport.repaint();
            return true;
        }
    }
    const Point direction = arrowOf(event);
    if (direction != Point(0))
        context_.navigator.panBy(
            -direction * (event.modifiers() & Qt::ShiftModifier ? open_->camera().size : Point(kKeyPanStep)));
    return direction != Point(0);
}

void CanvasInput::keyRelease(const QKeyEvent& event)
{
    if (const Qt::KeyboardModifiers modifier = modifierOf(event.key()))
        changeModifiers(event.modifiers() & ~modifier);
}

void CanvasInput::noteSpace(const QKeyEvent& event)
{
    const bool held = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat() && std::exchange(spaceHeld_, held) != held)
        hover();
}

} // namespace diorama
