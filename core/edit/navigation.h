#pragma once

// How the editing view and the game's camera, both held by one `Camera`, move together.

#include "core/level/camera.h"

namespace diorama {

enum class Following : std::uint8_t {
    Loosely, ///< The view roams, and pushes the game's frame along when their edges meet.
    Exactly, ///< The frame stays in the middle of the view.
    Pinned
};

inline constexpr double kLeastZoom = 1.0 / 65536;
inline constexpr double kMostZoom = 256;

/// The point of the world in the middle of the view.
inline Point worldCenter(const Camera& camera)
{
    return camera.center() + camera.position;
}

/// Puts a point of the world in the middle of the view. `frame` is the size of the game's window.
Camera lookingAt(Camera camera, Point world, Point frame, Following following);
/// Keeps the point of the world under `screen` where it is.
Camera zoomedAt(Camera camera, Point screen, double zoom, Point frame, Following following);
/// Moves the game's camera, and keeps what has a scroll factor of 1 still on screen.
Camera withGameCameraAt(Camera camera, Point position);
/// Shows a box of the stage as large as fits, leaving the game's camera where it is.
Camera fitting(Camera camera, const Box& stage, double margin, double mostZoom);
/// Shifts the view by under a pixel, so that the world's pixels start on the display's.
Camera onWholePixels(Camera camera, double pixelRatio);

} // namespace diorama
