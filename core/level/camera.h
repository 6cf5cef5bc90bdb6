#pragma once

#include "core/level/basics.h"

namespace diorama {

/// A sprite at `p` with scroll factor `s` lies at `p - position * s` on the *stage*. The view is centred on
/// the stage point `size / 2 + pan`, and zooms and turns about its centre.
struct Camera {
    Point position{0};
    Point size{1280, 720}; ///< Of the view, in screen units.
    double zoom = 1;
    double rotation = 0; ///< Radians; the camera turns clockwise, so the picture turns the other way.
    Point pan{0};        ///< Moves the view with no parallax, as the editor does around a game's camera.

    Point center() const { return size / 2.0 + pan; }
    Point stageToScreen(Point stage) const;
    Point screenToStage(Point screen) const;
    Point toScreen(Point world, Point scroll = Point(1)) const
    {
        return stageToScreen(world - position * scroll);
    }
    Point toWorld(Point screen, Point scroll = Point(1)) const
    {
        return screenToStage(screen) + position * scroll;
    }
    /// The box on the stage that holds a box of the screen.
    Box stageBox(const Box& screen) const;
    Box stageBox() const { return stageBox({Point(0), size}); }

    bool operator==(const Camera&) const = default;
};

/// Part of the stage, for one position of the camera, at one moment.
struct Window {
    Box box;
    Point camera{0};
    double time = 0;
};

} // namespace diorama
