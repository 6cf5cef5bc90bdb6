#include "app/widgets/text_area.h"

#include <QKeyEvent>

namespace diorama {
namespace {

constexpr int kLines = 3;

bool endsTyping(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Escape ||
           ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
            event.modifiers().testFlag(Qt::ControlModifier));
}

} // namespace

TextArea::TextArea(QWidget* parent) : QPlainTextEdit(parent)
{
    setAcceptDrops(false);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        typing_ = true;
        emit edited(typed(), EditPhase::Preview);
    });
}

void TextArea::showText(const QString& text, const QString& placeholder)
{
    if (typing_)
        return;
    setPlaceholderText(placeholder);
    shown_ = text;
    const QSignalBlocker quiet(this);
    if (typed() != text)
        setPlainText(text);
}

/// Unlike `toPlainText`, this keeps no-break spaces.
QString TextArea::typed() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void TextArea::end(EditPhase phase)
{
    if (!std::exchange(typing_, false))
        return;
    const QString text = typed();
    showText(phase == EditPhase::Commit ? text : QString(shown_));
    emit edited(text, phase);
}

QSize TextArea::sizeHint() const
{
    return {fontMetrics().horizontalAdvance('0') * 10, minimumSizeHint().height()};
}

QSize TextArea::minimumSizeHint() const
{
    const int margins = 2 * (frameWidth() + static_cast<int>(document()->documentMargin()));
    return {fontMetrics().horizontalAdvance('0') * 5, fontMetrics().lineSpacing() * kLines + margins + 2};
}

bool TextArea::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!typing_ && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        if (endsTyping(*key)) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void TextArea::keyPressEvent(QKeyEvent* event)
{
    if (!endsTyping(*event))
        return QPlainTextEdit::keyPressEvent(event);
    end(event->key() == Qt::Key_Escape ? EditPhase::Cancel : EditPhase::Commit);
    clearFocus();
}

void TextArea::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        commit();
        emit ended();
    }
}

} // namespace diorama
