#pragma once

#include <cstdint>

namespace diorama {

/// The rule that makes a scatter's sprites.
struct Scatter {
    std::uint32_t seed = 1;
    bool operator==(const Scatter&) const = default;
};

} // namespace diorama
