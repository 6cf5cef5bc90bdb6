#pragma once

#include "core/support/error.h"

#include <functional>

namespace diorama {

/// Long work calls this now and then with the share done, 0 to 1, and stops when it returns false. May be
/// empty.
using Progress = std::function<bool(double share)>;

inline bool proceed(const Progress& progress, double share)
{
    return !progress || progress(share);
}

/// Maps a step's own 0 to 1 onto part of the whole.
inline Progress partOf(const Progress& whole, double from, double to)
{
    return [=](double share) { return proceed(whole, from + (to - from) * share); };
}

inline Error cancelled()
{
    return {.message = Text::tr("cancelled")};
}

} // namespace diorama
