#pragma once

#include "core/level/basics.h"

#include <QAction>

namespace diorama {

class Workbench;

/// What the viewport shows and snaps to. Each switch is a command, and all are remembered between runs.
class ViewportOptions : public QObject {
    Q_OBJECT

public:
    explicit ViewportOptions(Workbench& workbench);

    Point gridSize() const { return gridSize_; }
    void setGridSize(Point size);

    QAction* grid;
    QAction* rulers;
    QAction* guides;
    QAction* minimap;
    QAction* cameraFrame;
    QAction* effects;
    QAction* snap; ///< The main switch for the four below.
    QAction* snapPixels;
    QAction* snapGrid;
    QAction* snapGuides;
    QAction* snapNeighbours;

signals:
    void changed();

private:
    Point gridSize_;
};

} // namespace diorama
