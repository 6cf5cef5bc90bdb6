// The members of OutlineView that answer the mouse and the keys.

#include "app/outliner/outline_view.h"
#include "app/session/open_scene.h"
#include "app/widgets/labels.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace diorama {

void OutlineView::choose(int row, Qt::KeyboardModifiers modifiers)
{
    const QScopedValueRollback guard(choosing_, true);
    const OutlineItem item = rows_->at(row);
    const int anchorRow = modifiers & Qt::ShiftModifier ? rows_->rowOf(anchor_) : -1;
    if (anchorRow < 0)
        anchor_ = item;
    const auto [first, last] = std::minmax({row, anchorRow < 0 ? row : anchorRow});
    std::vector<ObjectKey> keys;
    // Keys mostly ascend from the bottom up, which spares the selection a sort.
    for (int at = last; at >= first; --at) {
        if (const ObjectKey key = rows_->at(at).object; open_->scene().contains(key))
            keys.push_back(key);
    }
    Selection chosen(std::move(keys));
    if (modifiers & Qt::ControlModifier) {
        const Selection& old = open_->selection();
        chosen = anchorRow < 0 && old.contains(item.object) ? old.without(chosen) : old.with(chosen);
    }
    setCursorItem(item);
    open_->setActiveLayer(item.layer);
    open_->document().select(std::move(chosen));
    viewport()->update();
}

void OutlineView::mousePressEvent(QMouseEvent* event)
{
    if (!open_)
        return;
    const int row = rowAt(event->pos());
    if (row < 0)
        return open_->document().select({});
    const OutlineItem item = rows_->at(row);
    const RowGeometry geometry = geometryAt(row);
    const bool left = event->button() == Qt::LeftButton;
    if (const std::optional<Toggle> toggle = geometry.buttonAt(event->pos()); toggle && left)
        return flip(*open_, item, *toggle);
    if (left && rows_->foldable(item) && geometry.fold().contains(event->pos()))
        return fold(item, !rows_->folded(item));

    // A press on the selection leaves it whole, in case a drag or a menu follows.
    const bool extending = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (extending || !open_->selection().contains(item.object))
        choose(row, event->modifiers());
    if (left && !extending)
        press_ = Press{item, event->pos()};
}

void OutlineView::mouseMoveEvent(QMouseEvent* event)
{
    pointer_ = event->pos();
    if (press_ && (event->pos() - press_->position).manhattanLength() >= QApplication::startDragDistance()) {
        press_->dragging = true;
        if (!edgeTimer_.isActive())
            edgeTimer_.start();
    }
    viewport()->update();
}

void OutlineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!press_)
        return;
    const Press press = *press_;
    const std::optional<OutlineDrop> drop = press.dragging ? dropAt(event->pos()) : std::nullopt;
    endPress();
    if (drop && press.item.isLayer())
        dropLayer(*open_, press.item.layer, *drop);
    else if (drop)
        dropSelection(*open_, *drop);
    else if (const int row = rows_->rowOf(press.item); !press.dragging && row >= 0)
        choose(row, {});
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos());
    if (row < 0 || geometryAt(row).buttonAt(event->pos()) || event->pos().x() < geometryAt(row).icon().left())
        mousePressEvent(event);
    else if (geometryAt(row).icon().contains(event->pos()))
        emit open_->revealRequested();
    else
        beginRename(rows_->at(row));
}

std::optional<OutlineDrop> OutlineView::dropAt(QPoint position) const
{
    using Side = OutlineDrop::Side;
    if (!press_ || position.x() < 0 || position.x() > width())
        return std::nullopt;
    const int under = rowAt(position);
    const int row = under < 0 ? rows_->size() - 1 : under;
    OutlineItem target = rows_->at(row);
    const double share =
        under < 0 ? 1 : (position.y() - geometryAt(row).row.top()) / static_cast<double>(rowHeight());
    if (press_->item.isLayer())
        return OutlineDrop{{target.layer}, target.isLayer() && share < 0.5 ? Side::Above : Side::Below};

    Side side = share < 0.5 ? Side::Above : Side::Below;
    if (under < 0) {
        while (open_->scene().placement(target.object).parent != kNoObject)
            target.object = open_->scene().placement(target.object).parent;
    } else if (rows_->foldable(target) && share > 0.25 && (share < 0.75 || !rows_->folded(target))) {
        side = Side::Inside;
    }
    const OutlineDrop drop{target, target.isLayer() ? Side::Inside : side};
    const bool present =
        target.isLayer() || (open_->scene().contains(target.object) && rows_->rowOf(target) >= 0);
    return present && acceptsSelection(*open_, drop) ? std::optional(drop) : std::nullopt;
}

void OutlineView::scrollAtEdge()
{
    const int y = pointer_.value_or(viewport()->rect().center()).y();
    const int margin = rowHeight() / 2;
    const int beyond = y - std::min(std::max(y, margin), viewport()->height() - margin);
    if (beyond != 0)
        verticalScrollBar()->setValue(topRow() + beyond / margin + (beyond > 0 ? 1 : -1));
}

void OutlineView::endPress()
{
    press_.reset();
    edgeTimer_.stop();
    viewport()->update();
}

bool OutlineView::handlesKey(const QKeyEvent& event) const
{
    if (!rows_ || rows_->size() == 0 || event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier))
        return false;
    switch (event.key()) {
    case Qt::Key_Escape: return press_.has_value();
    case Qt::Key_Delete: return cursor_.isLayer() && open_->selection().empty() && !event.isAutoRepeat();
    case Qt::Key_Return:
    case Qt::Key_Enter: return true;
    default: return event.key() >= Qt::Key_Home && event.key() <= Qt::Key_PageDown;
    }
}

void OutlineView::keyPressEvent(QKeyEvent* event)
{
    if (!handlesKey(*event))
        return event->ignore();
    const int from = rows_->rowOf(cursor_);
    const bool foldable = from >= 0 && rows_->foldable(cursor_);
    int row = from;
    switch (event->key()) {
    case Qt::Key_Escape: return endPress();
    case Qt::Key_Delete: emit removeLayerRequested(); return;
    case Qt::Key_Up: --row; break;
    case Qt::Key_Down: ++row; break;
    case Qt::Key_PageUp: row -= verticalScrollBar()->pageStep(); break;
    case Qt::Key_PageDown: row += verticalScrollBar()->pageStep(); break;
    case Qt::Key_Home: row = 0; break;
    case Qt::Key_End: row = rows_->size() - 1; break;
    case Qt::Key_Left:
        if (foldable && !rows_->folded(cursor_))
            return fold(cursor_, true);
        if (from >= 0)
            row = rows_->rowOf({rows_->at(from).layer, open_->scene().placement(cursor_.object).parent});
        break;
    case Qt::Key_Right:
        if (foldable && rows_->folded(cursor_))
            return fold(cursor_, false);
        row += foldable ? 1 : 0;
        break;
    default: emit open_->revealRequested(); return;
    }
    row = std::clamp(row, 0, rows_->size() - 1);
    choose(row, event->modifiers());
    scrollTo(row);
}

bool OutlineView::event(QEvent* event)
{
    // The arrows and Home are also commands, which must not run while they move through the list.
    if (event->type() == QEvent::ShortcutOverride && hasFocus() &&
        handlesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QAbstractScrollArea::event(event);
}

QString OutlineView::toolTipAt(QPoint position) const
{
    const int row = rowAt(position);
    if (row < 0)
        return {};
    const std::optional<Toggle> toggle = geometryAt(row).buttonAt(position);
    if (!toggle)
        return labelOf(open_->scene(), rows_->at(row));
    return toggle == Toggle::Solo   ? tr("Solo: show only this while editing")
           : toggle == Toggle::Lock ? tr("Lock or unlock")
                                    : tr("Hide or show");
}

bool OutlineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
        return true;
    }
    if (event->type() == QEvent::Leave && !press_) {
        pointer_.reset();
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace diorama
