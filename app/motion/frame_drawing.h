#pragma once

#include "core/motion/frame_art.h"

#include <QImage>
#include <QTransform>

class QPainter;

namespace diorama {

QTransform toQt(const Affine& affine);

/// Draws it where `transform` puts its untrimmed frame.
void drawFrame(QPainter& painter, const FrameArt& art, const Affine& transform);

/// Draws the frames of an animation at one scale and with their pivots together, as a sprite shows them.
class AnimationPictures {
public:
    AnimationPictures() = default;
    /// `sheet` may be null.
    AnimationPictures(std::shared_ptr<const Sheet> sheet, std::span<const Symbol> frames);

    /// A frame that the sheet lacks gets a warning sign.
    void draw(QPainter& painter, const QRectF& box, Symbol name) const;

private:
    std::shared_ptr<const Sheet> sheet_;
    Box bounds_; ///< Of all the frames, from their pivots.
    mutable std::map<std::pair<const SheetFrame*, int>, QImage> thumbnails_;
};

} // namespace diorama
