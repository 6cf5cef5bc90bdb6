#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

class Workbench;

/// Time for the small previews in a panel. It runs while the scene plays or the pointer is over the panel, so
/// an editor that is paused and left alone draws nothing.
class PreviewClock : public QObject {
    Q_OBJECT

public:
    PreviewClock(Workbench& workbench, QWidget* panel);

    /// Milliseconds.
    double time() const { return time_; }

signals:
    void ticked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tick();

    QWidget* panel_;
    QMetaObject::Connection sceneClock_;
    QTimer hoverTimer_;
    QElapsedTimer sinceTick_;
    double time_ = 0;
};

} // namespace diorama
