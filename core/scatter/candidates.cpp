#include "core/scatter/candidates.h"

#include <array>
#include <utility>

namespace diorama {
namespace {

/// A cell of level n is 2^n grains wide.
constexpr int kTopLevel = 32;

/// Six bits of level, two of third, and 28 each of the cell's column and row.
std::uint64_t idOf(int level, int third, std::int64_t x, std::int64_t y)
{
    constexpr std::uint64_t kCellBits = (std::uint64_t{1} << 28) - 1;
    return static_cast<std::uint64_t>(level << 2 | third) << 56 |
           (static_cast<std::uint64_t>(x) & kCellBits) << 28 | (static_cast<std::uint64_t>(y) & kCellBits);
}

/// In grains, from 32 random bits.
std::int64_t withinCell(std::int64_t cell, int level, std::uint64_t bits)
{
    return (cell << level) + static_cast<std::int64_t>(bits >> (32 - level));
}

Point fromGrains(std::int64_t x, std::int64_t y)
{
    return Point(x, y) * Candidates::kGrain;
}

/// The whole grains from `low` up to `high`.
struct Grains {
    Grains(double low, double high)
        : first(-floorToInt(-low / Candidates::kGrain)), end(-floorToInt(-high / Candidates::kGrain))
    {
    }
    bool has(std::int64_t grain) const
    {
        return static_cast<std::uint64_t>(grain - first) < static_cast<std::uint64_t>(end - first);
    }
    std::int64_t first;
    std::int64_t end;
};

} // namespace

Point Candidates::placeOf(std::uint64_t id) const
{
    const int level = std::min(static_cast<int>(id >> 58), kTopLevel);
    const auto cellAt = [&](int shift) { return static_cast<std::int64_t>(id << shift) >> 36; };
    const std::uint64_t bits = scramble(id ^ placeKey_);
    return fromGrains(withinCell(cellAt(8), level, bits >> 32),
                      withinCell(cellAt(36), level, bits & 0xffffffff));
}

void Candidates::gather(const Box& box, double density, std::vector<Candidate>& out) const
{
    out.clear();
    if (box.empty())
        return;
    const Grains across(box.min.x, box.max.x);
    const Grains down(box.min.y, box.max.y);
    if (across.first >= across.end || down.first >= down.end)
        return;

    // Whether a point is wanted cannot be predicted, so each is written down and then kept or overwritten.
    std::array<Candidate, 64> batch;
    std::size_t kept = 0;
    const auto flush = [&] { out.insert(out.end(), batch.data(), batch.data() + std::exchange(kept, 0)); };
    for (int level = kTopLevel; level >= 0; --level) {
        const double size = static_cast<double>(std::int64_t{1} << level) * kGrain;
        const double step = 1 / (size * size);
        for (int third = 1; third <= 3 && third * step < density; ++third) {
            for (std::int64_t y = down.first >> level; y <= (down.end - 1) >> level; ++y) {
                for (std::int64_t x = across.first >> level; x <= (across.end - 1) >> level; ++x) {
                    const std::uint64_t id = idOf(level, third, x, y);
                    const std::uint64_t bits = scramble(id ^ placeKey_);
                    const std::int64_t grainX = withinCell(x, level, bits >> 32);
                    const std::int64_t grainY = withinCell(y, level, bits & 0xffffffff);
                    const double rank = (third + unitOf(scramble(id ^ rankKey_))) * step;
                    batch[kept] = {id, fromGrains(grainX, grainY), rank};
                    kept += int{rank < density} & int{across.has(grainX)} & int{down.has(grainY)};
                    if (kept == batch.size())
                        flush();
                }
            }
        }
    }
    flush();
}

} // namespace diorama
