#pragma once

#include "core/art/picture.h"
#include "core/level/camera.h"

#include <QString>

namespace diorama::test {

/// Pictures match when no more than this many pixels differ, as `differingPixels` counts by default.
inline constexpr int kMatchingPixels = 20;

/// How many pixels differ by more than `tolerance` in some channel. All do if the sizes differ.
int differingPixels(const Picture& a, const Picture& b, int tolerance = 24);

/// The smallest rectangle around the pixels that differ from the top left one.
PixelRect drawnBounds(const Picture& picture);

/// A picture that Phaser drew.
struct ReferenceCase {
    QString name;
    std::filesystem::path scene;
    double time = 0;
    Point camera{0};
    double zoom = 1;
    std::filesystem::path expected;
};

std::vector<ReferenceCase> referenceCases();

} // namespace diorama::test
