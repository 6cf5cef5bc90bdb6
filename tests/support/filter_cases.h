#pragma once

#include "tests/support/filter_reference.h"

namespace diorama::test {

/// A filter as JSON, and what it should make of a picture at 500 ms, in a scene of `FilterScenes`. A mask
/// reads the layer "stencil", which is 60% grey from (50, 40) to (66, 90).
struct FilterCase {
    const char* name;
    std::string filter;
    std::function<Plane(const Plane&)> expected;
};

/// One at least for each built-in filter.
const std::vector<FilterCase>& filterCases();

/// Each pixel is taken from as far away as `push` says.
Plane displaced(const Plane& plane, const std::function<Point(Point)>& push);

} // namespace diorama::test
