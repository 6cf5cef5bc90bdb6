#pragma once

#include "core/level/page.h"
#include "core/objects/shape.h"
#include "core/scene/object.h"

namespace diorama {

class FontLibrary;

/// The box that an object's origin is measured on, as a frame would give it. `frame` is the one that it
/// shows, if any. Unset for an object without such a box. Without `fonts`, text is measured in the built-in
/// one.
std::optional<FrameShape> ownFrameOf(const Object& object, const FrameShape* frame, FontLibrary* fonts,
                                     bool pixelArt);

/// A shape through these points of its parent: two opposite corners of a box, or the vertices.
Object makeShape(Shape look, std::span<const Point> points);
/// After a change of its kind from that of `before`, gives it the points or the size that keep it about as it
/// was.
void fitShapeToKind(Shape& shape, const Shape& before);
/// The points are in the object's own coordinates, with what its origin adds.
void setShapePoints(Object& shape, std::vector<Point> points);

/// Changes the box of a text, a nine-slice, a repeat or a shape, both given in its own coordinates. Its
/// origin keeps its share of the box, so the object moves. A side whose length stays is left as it was set.
void resizeObject(Object& object, const Box& from, const Box& to);

/// Turns a sprite, a nine-slice or a repeat into another of the three that covers the same box.
void convertPicture(Object& object, ObjectType type, Point frameSize);

} // namespace diorama
