#pragma once

#include "core/scene/scene.h"
#include "tests/support/scratch.h"

namespace diorama::test {

/// An atlas of frames whose pixels are easy to reason about:
/// "block" is 40×20 and red, "ring" is 40×40 and green with a 20×20 hole, "dot" is 4×4 and white, and "flag"
/// is 40×20, stored turned, with only its top left quarter blue.
class ToyArt {
public:
    ToyArt();

    Texture texture() const;
    /// A 640×400 view, the texture "toys", and one layer "main" that uses it.
    Scene scene() const;

private:
    Scratch folder_;
};

/// On top of the scene's last layer, or of a group.
ObjectKey put(Scene& scene, Object object, ObjectKey parent = {});
/// A scatter of `count` of the frame, on a rectangle that starts at its position.
Object toyScatter(Point position, Point size, std::uint32_t count, const char* frame = "dot");
/// It moves the channel by `amplitude` in the first second, at an even rate.
Object animated(Object object, Channel channel, double amplitude);

} // namespace diorama::test
