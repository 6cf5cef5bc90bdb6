#pragma once

#include "core/motion/motion_guide.h"
#include "core/motion/motion_target.h"

namespace diorama {

/// The drag of one of a guide's handles, measured against the guide as it was at the press.
class GuideDrag {
public:
    GuideDrag(MotionGuide guide, MotionGuide::Handle handle, Point screen);

    const MotionGuide& guide() const { return guide_; }
    GuidePart part() const { return handle_.part; }
    /// The motion with the handle at `screen`. `constrained` keeps a move to one axis, an angle to steps of
    /// 15° and a scale even.
    Motion moveTo(Point screen, bool constrained);

private:
    void travel(Motion& motion, Point by, bool constrained) const;
    void throwTo(Motion& motion, double peakBy, double landingBy) const;
    void turn(Motion& motion, Channel channel, bool constrained) const;
    void scale(Motion& motion, Point by, bool constrained) const;
    double roundedLength(double length) const;

    MotionGuide guide_;
    MotionGuide::Handle handle_;
    Point from_;
    Point last_;
    double swept_ = 0; ///< Radians about the pivot, through any number of turns.
};

/// Does to the target what turned one object's motion `from` into `to`; see `followEdit`. A new x or y track
/// goes beside the other of the two.
void followEdit(Scene& scene, const MotionTarget& target, const Motion& from, const Motion& to);

} // namespace diorama
