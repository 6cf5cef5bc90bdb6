#pragma once

#include "core/project/build_cache.h"

namespace diorama {

/// Among this user's caches, for this very program.
CachePlace userCache();

} // namespace diorama
