#include "app/widgets/field_button.h"

#include "app/widgets/labels.h"

#include <QKeyEvent>
#include <QStyleOption>
#include <QStylePainter>

namespace diorama {

FieldButton::FieldButton(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FieldButton::showValue(const QString& text, const QIcon& picture, bool quiet)
{
    quiet_ = quiet;
    setText(withoutMnemonics(text));
    setAccessibleDescription(text);
    setIcon(picture);
}

QSize FieldButton::sizeHint() const
{
    QStyleOptionComboBox option;
    option.initFrom(this);
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, {80, fontMetrics().height()}, this);
}

QSize FieldButton::minimumSizeHint() const
{
    return {48, sizeHint().height()};
}

bool FieldButton::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            click();
            return true;
        }
    }
    return QAbstractButton::event(event);
}

void FieldButton::paintEvent(QPaintEvent*)
{
    constexpr int kPictureSize = 18;
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    option.initFrom(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);

    QRect room = rect().adjusted(6, 0, -20, 0);
    if (!icon().isNull()) {
        icon().paint(&painter, QRect(4, (height() - kPictureSize) / 2, kPictureSize, kPictureSize));
        room.setLeft(kPictureSize + 9);
    }
    painter.setPen(palette().color(quiet_ ? QPalette::PlaceholderText : QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideMiddle, room.width()));
}

} // namespace diorama
