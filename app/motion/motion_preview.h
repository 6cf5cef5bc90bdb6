#pragma once

#include "core/level/table.h"
#include "core/scene/animation.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace diorama {

/// Plays a motion in a small box.
class MotionPreview {
public:
    explicit MotionPreview(const Motion& motion);

    /// `model` is the picture that moves; with a null one it is a leaf in `color`.
    void paint(QPainter& painter, const QRectF& box, double time, const QImage& model,
               const QColor& color) const;

private:
    void paintOne(QPainter& painter, double time, double size, double travelScale, const QImage& model) const;

    Table table_;
    Address motion_ = 0;
    Box travel_;
    double round_ = 0;
    bool wraps_ = false;     ///< It would stop or leave, and so is started again after each round.
    bool particles_ = false; ///< It fades out and starts over, which suits many small sprites.
    bool fromOnePlace_ = false;
};

} // namespace diorama
