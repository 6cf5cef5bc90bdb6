#pragma once

#include <cmath>

namespace diorama {

/// The least of 1, 2 or 5 times a power of ten that is no less than `atLeast`.
inline double roundStep(double atLeast)
{
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    const double digit = atLeast / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

} // namespace diorama
