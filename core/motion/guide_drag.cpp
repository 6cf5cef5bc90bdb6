#include "core/motion/guide_drag.h"

#include "core/motion/track_edits.h"

#include <glm/glm.hpp>

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

constexpr double kDegree = std::numbers::pi / 180;
/// A hand that means to go straight strays by less than this many screen pixels.
constexpr double kStray = 10;

Track* find(Motion& motion, Channel channel)
{
    const auto found = std::ranges::find(motion.tracks, channel, &Track::channel);
    return found == motion.tracks.end() ? nullptr : &*found;
}

/// Adds a track that keeps time with the other axis and gets to `reach`.
void addAxis(Motion& motion, Channel channel, double reach)
{
    const Track& other = *motion.find(otherAxis(channel));
    Track track{channel, isCentred(other) ? -reach : 0, other.animation};
    if (track.animation.ease.family == EaseFamily::Gravity)
        changeEase(track.animation, Ease{}, channel, 0);
    track.animation.amplitude = isCentred(other) ? 2 * reach : 0;
    setReach(track, reach, 0);
    motion.set(channel, track.animation, track.offset);
}

} // namespace

GuideDrag::GuideDrag(MotionGuide guide, MotionGuide::Handle handle, Point screen)
    : guide_(std::move(guide)), handle_(std::move(handle)), from_(screen), last_(screen)
{
}

Motion GuideDrag::moveTo(Point screen, bool constrained)
{
    const glm::dmat2 toParent = guide_.toScreen.inverse().axes;
    const Point before = toParent * (std::exchange(last_, screen) - handle_.pivot);
    const Point now = toParent * (screen - handle_.pivot);
    swept_ += std::atan2(before.x * now.y - before.y * now.x, glm::dot(before, now));

    Motion motion = guide_.motion;
    switch (handle_.part) {
    case GuidePart::Travel: travel(motion, toParent * (screen - from_), constrained); break;
    case GuidePart::Peak: throwTo(motion, (toParent * (screen - from_)).y, 0); break;
    case GuidePart::Turn:
    case GuidePart::Bend: turn(motion, handle_.channel, constrained); break;
    case GuidePart::Scale: scale(motion, guide_.scalePerPixel * (screen - from_), constrained); break;
    }
    return motion;
}

double GuideDrag::roundedLength(double length) const
{
    const double parts = glm::length(guide_.toScreen.axes[0]) > 3 ? 10 : 1;
    return std::round(length * parts) / parts + 0.0;
}

void GuideDrag::travel(Motion& motion, Point by, bool constrained) const
{
    if (constrained)
        by[std::abs(by.x) > std::abs(by.y) ? 1 : 0] = 0;
    for (const int axis : {1, 0}) {
        const Channel channel = axis == 0 ? Channel::X : Channel::Y;
        const Track* start = guide_.motion.find(channel);
        if (!start) {
            if (glm::length(guide_.toScreen.axes[axis] * by[axis]) > kStray)
                addAxis(motion, channel, roundedLength(by[axis]));
        } else if (channel == Channel::Y && arcOf(start->animation, guide_.gravity)) {
            throwTo(motion, 0, by.y);
        } else if (by[axis] != 0) {
            setReach(*find(motion, channel), roundedLength(reachOf(*start, guide_.gravity) + by[axis]),
                     guide_.gravity);
        }
    }
}

void GuideDrag::throwTo(Motion& motion, double peakBy, double landingBy) const
{
    if (peakBy == 0 && landingBy == 0)
        return;
    Animation& thrown = find(motion, Channel::Y)->animation;
    const double oldDuration = thrown.duration;
    const Arc arc = arcOf(thrown, guide_.gravity).value_or(Arc{});
    setArc(thrown, roundedLength(arc.peak + peakBy), roundedLength(arc.landing + landingBy), guide_.gravity);

    // What lasted as long as the throw still does, and gets as far.
    for (Track& track : motion.tracks) {
        if (track.channel == Channel::Y || track.animation.duration != oldDuration)
            continue;
        const double reach = reachOf(track, guide_.gravity);
        track.animation.duration = thrown.duration;
        if (track.animation.ease.family == EaseFamily::Gravity)
            setReach(track, reach, guide_.gravity);
    }
}

void GuideDrag::turn(Motion& motion, Channel channel, bool constrained) const
{
    Track& track = *find(motion, channel);
    const double step = constrained ? 15 : 0.5;
    const double degrees = (reachOf(track, guide_.gravity) + swept_) / kDegree;
    setReach(track, std::round(degrees / step) * step * kDegree + 0.0, guide_.gravity);
}

void GuideDrag::scale(Motion& motion, Point by, bool constrained) const
{
    const std::array tracks{find(motion, Channel::ScaleX), find(motion, Channel::ScaleY)};
    if (tracks[0] && tracks[1] &&
        (constrained || tracks[0]->animation.amplitude == tracks[1]->animation.amplitude))
        by = Point((by.x + by.y) / 2);
    for (const int axis : {0, 1}) {
        if (Track* track = tracks[axis]; track && by[axis] != 0)
            setReach(*track, std::round((reachOf(*track, guide_.gravity) + by[axis]) * 100) / 100 + 0.0,
                     guide_.gravity);
    }
}

void followEdit(Scene& scene, const MotionTarget& target, const Motion& from, const Motion& to)
{
    for (const Track& track : to.tracks) {
        if (const Track* old = from.find(track.channel); old && *old != track)
            editTracks(scene, target, track.channel, [&](Track& other) { followEdit(other, *old, track); });
    }
    for (const Track& track : to.tracks) {
        if (from.find(track.channel))
            continue;
        editMotions(scene, target, otherAxis(track.channel), [&](Motion& motion) {
            const Animation& beside = motion.find(otherAxis(track.channel))->animation;
            Animation added = track.animation;
            added.duration = beside.duration;
            added.delay = beside.delay;
            if (!motion.find(track.channel))
                motion.set(track.channel, added, track.offset);
        });
    }
}

} // namespace diorama
