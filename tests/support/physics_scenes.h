#pragma once

#include "core/physics/body_rig.h"
#include "tests/support/imports.h"
#include "tests/support/toy_art.h"

namespace diorama::test {

/// A sprite of `ToyArt`, or with no frame a body alone.
Object withBody(const char* name, const char* frame, Point position, BodyType type,
                std::vector<BodyShape> shapes);
/// A dynamic "block" with a box of its size.
Object crate(const char* name, Point position);
/// A dynamic "ring" with a circle of its size.
Object ball(const char* name, Point position);
/// A static box alone.
Object slab(const char* name, const Box& box);
/// Square cells of 20 pixels. Each digit of `rows` but zero is a value.
Object integerGrid(const char* name, Point position, const std::vector<std::string>& rows);

/// Every kind of shape and joint, each on a course of its own where small differences do not grow.
Scene obstacleCourse(const ToyArt& art);

} // namespace diorama::test
