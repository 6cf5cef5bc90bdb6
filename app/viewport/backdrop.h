#pragma once

#include "app/viewport/overlay_layer.h"
#include "core/level/camera.h"

namespace diorama {

/// Lines at least a few pixels apart, in a colour that shows on `background`. Every fourth is stronger.
std::vector<Fill> gridFills(const Camera& camera, Point cell, Color background, double pixelRatio);
/// Black bars over all that lies outside the game's frame.
std::vector<Fill> letterboxFills(const Camera& camera, Point frame, double pixelRatio);

} // namespace diorama
