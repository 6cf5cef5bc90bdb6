#pragma once

#include "core/level/camera.h"
#include "core/motion/frame_art.h"

namespace diorama {

enum class GuidePart : std::uint8_t {
    Travel, ///< The far end of the x and y tracks.
    Peak,   ///< The top of a Gravity arc.
    Turn,
    Scale,
    Bend
};

/// How one object's motion shows on the canvas. Points are on the screen unless said otherwise.
struct MotionGuide {
    /// A sprite as it is at one end of the motion.
    struct Ghost {
        FrameArt art;
        Affine toScreen; ///< From the untrimmed frame.
    };
    struct Handle {
        GuidePart part{};
        Channel channel{}; ///< The one whose colour it takes.
        Point at{0};
        Point pivot{0};            ///< What an angle is measured about.
        std::vector<Point> stroke; ///< A line or an arc that leads to it.
    };

    Motion motion;
    double gravity = 0;
    Affine toScreen; ///< From the object's parent.
    /// The change of scale that a pixel's move of the scale handle, along x and along y, stands for.
    glm::dmat2 scalePerPixel{0};

    std::vector<Ghost> ghosts;
    std::vector<std::vector<Point>> path; ///< In pieces, where it jumps.
    std::vector<Point> ticks;             ///< On the path, evenly spaced in time.
    std::vector<Handle> handles;
};

/// `time` places the groups around the object. A scatter is shown as one sprite in the part of its area that
/// is in view, and a group by its first few dozen members.
MotionGuide guideOf(const Scene& scene, ArtLibrary& art, ObjectKey key, const Camera& camera, double time);

} // namespace diorama
