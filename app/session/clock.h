#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <optional>

namespace diorama {

/// The time that a scene is shown at, in milliseconds. It has no timer: whoever draws calls `tick`.
class Clock : public QObject {
    Q_OBJECT

public:
    struct Loop {
        double start = 0;
        double end = 0;
    };

    double time() const { return time_; }
    void setTime(double time);
    bool playing() const { return playing_; }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    std::optional<Loop> loop() const { return loop_; }
    void setLoop(std::optional<Loop> loop);

    /// While playing, moves on by the real time since the last tick.
    void tick();

signals:
    void timeChanged();
    /// Playing, speed or loop.
    void stateChanged();

private:
    double time_ = 0;
    double speed_ = 1;
    bool playing_ = false;
    std::optional<Loop> loop_;
    QElapsedTimer sinceTick_;
};

} // namespace diorama
