#include "app/shell/dock_title.h"

#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

namespace diorama {

DockTitle::DockTitle(QDockWidget& dock) : dock_(dock), tabs_(new QTabBar)
{
    tabs_->setAccessibleName(tr("Panels"));
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->installEventFilter(this);
    QToolButton* close = iconButton("close", tr("Close %1").arg(dock.windowTitle()));
    close->setFixedSize(22, 22);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 4, 3);
    layout->addWidget(tabs_, 1);
    layout->addWidget(close);
    setTabs({&dock});

    connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        // Each dock's title always marks its own tab; choosing another brings that dock's title to the front.
        const QSignalBlocker quiet(tabs_);
        tabs_->setCurrentIndex(static_cast<int>(docks_.indexOf(&dock_)));
        emit chosen(docks_[index], tabs_->hasFocus());
    });
}

void DockTitle::setTabs(const QList<QDockWidget*>& docks)
{
    if (std::exchange(docks_, docks) == docks)
        return;
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > 0)
        tabs_->removeTab(0);
    for (const QDockWidget* dock : docks)
        tabs_->addTab(dock->windowTitle());
    tabs_->setCurrentIndex(static_cast<int>(docks.indexOf(&dock_)));
    tabs_->setFocusPolicy(docks.size() > 1 ? Qt::TabFocus : Qt::NoFocus);
}

void DockTitle::focusTabs()
{
    tabs_->setFocus(Qt::TabFocusReason);
}

bool DockTitle::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove)
        return false;
    const int tab = tabs_->tabAt(static_cast<QMouseEvent*>(event)->pos());
    if (type == QEvent::MouseButtonPress && tab >= 0 && tab != tabs_->currentIndex())
        return false;
    // Ignored, the event goes on to the dock, which drags and floats.
    event->ignore();
    return true;
}

} // namespace diorama
