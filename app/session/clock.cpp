#include "app/session/clock.h"

#include <cmath>
#include <utility>

namespace diorama {

void Clock::setTime(double time)
{
    sinceTick_.start();
    if (std::exchange(time_, time) != time)
        emit timeChanged();
}

void Clock::setPlaying(bool playing)
{
    sinceTick_.start();
    if (std::exchange(playing_, playing) != playing)
        emit stateChanged();
}

void Clock::setSpeed(double speed)
{
    speed_ = speed;
    emit stateChanged();
}

void Clock::setLoop(std::optional<Loop> loop)
{
    loop_ = loop;
    emit stateChanged();
}

void Clock::tick()
{
    if (!playing_)
        return;
    double time = time_ + static_cast<double>(sinceTick_.nsecsElapsed()) / 1e6 * speed_;
    if (loop_ && loop_->end > loop_->start)
        time -= std::floor((time - loop_->start) / (loop_->end - loop_->start)) * (loop_->end - loop_->start);
    setTime(time);
}

} // namespace diorama
