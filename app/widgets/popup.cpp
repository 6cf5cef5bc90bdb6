#include "app/widgets/popup.h"

#include <QScreen>

namespace diorama {

Popup::Popup(QWidget* parent) : QFrame(parent, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(QFrame::StyledPanel);
}

void Popup::showBelowParent()
{
    adjustSize();
    const QRect anchor(parentWidget()->mapToGlobal(QPoint()), parentWidget()->size());
    const QRect room = parentWidget()->screen()->availableGeometry();
    const int y =
        anchor.bottom() + height() < room.bottom() ? anchor.bottom() + 2 : anchor.top() - height() - 1;
    move(std::max(room.left(), std::min(anchor.left(), room.right() - width())), std::max(room.top(), y));
    show();
}

} // namespace diorama
