#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace diorama {

std::size_t workerCount()
{
    return std::max(1U, std::thread::hardware_concurrency());
}

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t worker = 1; worker < std::min(count, workerCount()); ++worker)
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace diorama
