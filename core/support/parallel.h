#pragma once

#include <cstddef>
#include <functional>

namespace diorama {

/// At least 1.
std::size_t workerCount();

/// Calls `work` with every index below `count`, on this thread and others, and returns when all have
/// finished.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace diorama
