#include "core/level/sort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace diorama {

void sortKeyed(std::vector<Keyed>& items, std::vector<Keyed>& scratch)
{
    if (std::ranges::is_sorted(items, {}, &Keyed::key))
        return;
    if (items.size() < 256) {
        std::sort(items.begin(), items.end(), [](const Keyed& a, const Keyed& b) {
            return a.key != b.key ? a.key < b.key : a.value < b.value;
        });
        return;
    }

    // A radix sort over only the bits in which keys differ.
    constexpr int kDigitBits = 11;
    constexpr std::uint64_t kDigitMask = (1U << kDigitBits) - 1;
    std::uint64_t differing = 0;
    for (const Keyed& item : items)
        differing |= item.key ^ items.front().key;
    scratch.resize(items.size());
    while (differing != 0) {
        const int shift = std::countr_zero(differing);
        differing &= ~(kDigitMask << shift);
        std::array<std::uint32_t, kDigitMask + 1> starts{};
        for (const Keyed& item : items)
            ++starts[item.key >> shift & kDigitMask];
        std::uint32_t total = 0;
        for (std::uint32_t& start : starts)
            total += std::exchange(start, total);
        for (const Keyed& item : items)
            scratch[starts[item.key >> shift & kDigitMask]++] = item;
        items.swap(scratch);
    }
}

} // namespace diorama
