#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace diorama {

class Canvas;
class CanvasInput;
class Workbench;

/// The status bar's position, counts, draw calls and frame time, rewritten a few times a second at most.
class ViewStatus : public QWidget {
    Q_OBJECT

public:
    ViewStatus(Workbench& workbench, Canvas& canvas, CanvasInput& input);

private:
    void refresh();

    Workbench& workbench_;
    Canvas& canvas_;
    CanvasInput& input_;
    QLabel* position_;
    QLabel* counts_;
    QLabel* cost_;
    QTimer timer_;
};

} // namespace diorama
