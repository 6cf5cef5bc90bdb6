#pragma once

#include <span>
#include <string>
#include <vector>

namespace diorama::test {

/// One parser of ours, as the fuzzer and the test of its finds drive it.
struct FuzzTarget {
    std::string_view name;
    /// Returns whether the bytes were accepted. Aborts if what it accepted breaks a promise.
    bool (*run)(std::string_view bytes);
    /// Sound inputs, from our own fixtures.
    std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace diorama::test
