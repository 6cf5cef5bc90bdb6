#pragma once

#include "core/export/build_cache.h"

namespace diorama {

/// Among this user's caches, for this very program.
CachePlace userCache();

} // namespace diorama
