#pragma once

#include "app/session/workbench.h"

#include <QTimer>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace diorama {

class CommandRegistry;
class DockTitle;

/// The panels around the view: where they start, and where the user last left them.
class DockLayout : public QObject {
    Q_OBJECT

public:
    DockLayout(QMainWindow& window, CommandRegistry& commands);

    void add(const QString& id, const QString& title, PanelPlace place, QWidget* content);
    /// Opens it and brings its tab to the front.
    void show(const QString& id);
    /// Call once every panel has been added.
    void restore();
    void save() const;
    void reset();

private:
    struct Panel {
        QDockWidget* dock;
        PanelPlace place;
        DockTitle* title;
    };

    /// Null if there is none.
    QDockWidget* firstAt(PanelPlace place) const;
    void resizeToDefaults();
    void showTabs();

    QMainWindow& window_;
    CommandRegistry& commands_;
    QMenu* menu_;
    std::vector<Panel> panels_;
    QTimer tabsTimer_;
};

} // namespace diorama
