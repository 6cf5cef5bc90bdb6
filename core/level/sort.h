#pragma once

#include <cstdint>
#include <vector>

namespace diorama {

struct Keyed {
    std::uint64_t key;
    std::uint32_t value;
};

/// By key, then by value, given that the values already ascend. `scratch` is kept to spare allocations.
void sortKeyed(std::vector<Keyed>& items, std::vector<Keyed>& scratch);

} // namespace diorama
