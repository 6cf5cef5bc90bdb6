#pragma once

#include <QWidget>

class QDockWidget;
class QTabBar;

namespace diorama {

/// A dock's title bar, which also holds the tabs of the docks that share its place. It stands in for Qt's
/// title and its separate row of tabs, which together would say the name twice. Dragging it moves the dock.
class DockTitle : public QWidget {
    Q_OBJECT

public:
    explicit DockTitle(QDockWidget& dock);

    /// `docks` includes its own.
    void setTabs(const QList<QDockWidget*>& docks);
    void focusTabs();

signals:
    void chosen(QDockWidget* dock, bool byKeyboard);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDockWidget& dock_;
    QTabBar* tabs_;
    QList<QDockWidget*> docks_;
};

} // namespace diorama
