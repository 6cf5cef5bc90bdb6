#pragma once

#include "core/scatter/candidates.h"

#include <vector>

namespace diorama {

/// Whether a point survives `keepApart` depends on nothing farther than this many spacings from it.
inline constexpr double kSpacingReach = 5;

/// Drops points until no two are closer than `spacing`. A lower rank always wins, so raising the density only
/// adds sprites. `region` holds all of `points`.
void keepApart(std::vector<Candidate>& points, const Box& region, double spacing);

} // namespace diorama
