#pragma once

#include "app/motion/graph_handles.h"
#include "app/session/clock.h"
#include "app/widgets/edit_phase.h"

#include <QPixmap>
#include <QWidget>

namespace diorama {

class MotionEditor;

/// The target's channels over time, under a ruler that scrubs the clock and holds the loop range.
class CurveGraph : public QWidget {
    Q_OBJECT

public:
    explicit CurveGraph(MotionEditor& editor, QWidget* parent = nullptr);

    const GraphView& view() const { return view_; }
    void fit();
    QSize sizeHint() const override { return {480, 124}; }
    QSize minimumSizeHint() const override { return {160, 112}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Handle, Scrub, Loop, Pan };
        Kind kind{};
        QPointF from;
        GraphView view; ///< These hold what was there at the press.
        Trace trace;
        double time = 0;
        std::optional<Clock::Loop> loop;
        double loopAnchor = 0; ///< The end of the loop that stays.
        bool moved = false;
    };

    void followClock(Clock* clock);
    void takeLanes();
    void movePlayhead();
    void redraw();
    double playheadX() const;
    double clockTimeAt(double x) const;
    /// The other end, if one end of the loop is at the point.
    std::optional<double> loopEndOpposite(QPointF point) const;
    const Lane* laneAt(QPointF point) const;
    std::optional<GraphHandle> grabbedAt(QPointF point) const;
    void hover(QPointF point);
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, EditPhase phase);
    void cancelDrag();
    bool takesKey(const QKeyEvent& event) const;
    void chooseNeighbour(int lanes, int keys);

    MotionEditor& editor_;
    Clock* clock_ = nullptr;
    GraphView view_;
    std::optional<Range> activeCycle_; ///< As last seen, to tell when an edit moves it out of view.
    std::optional<GraphHandle> hot_;
    std::optional<Drag> drag_;
    QPixmap still_; ///< All but the playhead; null when out of date.
    int paintedX_ = 0;
};

} // namespace diorama
