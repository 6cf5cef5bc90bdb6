#include "core/art/packing/rect_packer.h"

#include "core/art/packing/free_space.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <random>

namespace diorama {

namespace {

constexpr std::int64_t kSearchEffort = 12'000'000;
constexpr int kMostAttempts = 6000;
constexpr int kOrderCount = 5;

/// Larger first, by one of several meanings of large.
std::vector<int> sorted(std::vector<int> indices, const std::vector<glm::ivec2>& sizes, int order)
{
    const auto rank = [&](int index) {
        const glm::ivec2 size = sizes[index];
        const int longer = std::max(size.x, size.y);
        const int shorter = std::min(size.x, size.y);
        const std::pair<int, int> ranks[kOrderCount] = {{longer, shorter},
                                                        {size.y, size.x},
                                                        {size.x * size.y, longer},
                                                        {shorter, longer},
                                                        {size.x, size.y}};
        return ranks[order];
    };
    std::stable_sort(indices.begin(), indices.end(), [&](int a, int b) { return rank(a) > rank(b); });
    return indices;
}

struct Arrangement {
    std::vector<std::pair<int, PixelRect>> placed;
    glm::ivec2 size{0};

    void add(int index, const PixelRect& rect)
    {
        placed.emplace_back(index, rect);
        size = {std::max(size.x, rect.right()), std::max(size.y, rect.bottom())};
    }
    double area() const { return double(size.x) * size.y; }
};

class Packer {
public:
    Packer(const std::vector<glm::ivec2>& sizes, const PageRules& rules)
        : sizes_(sizes), rules_(rules), maxSide_(rules.maxSide + rules.overhang)
    {
        for (const glm::ivec2 size : sizes)
            leastSide_ = std::min({leastSide_, size.x, size.y});
    }

    /// Leaves in `waiting` those that did not fit.
    Arrangement fillPage(std::vector<int>& waiting) const
    {
        FreeSpace space(glm::ivec2(maxSide_), leastSide_);
        Arrangement page;
        std::erase_if(waiting, [&](int index) {
            const std::optional<PixelRect> rect =
                space.take(sizes_[index], FitRule::LowestBottom, rules_.mayTurn);
            if (rect)
                page.add(index, *rect);
            return rect.has_value();
        });
        return page;
    }

    /// Tries the same rectangles on ever smaller pages, with other widths, orders and rules.
    Arrangement shrunk(Arrangement best, std::int64_t effort)
    {
        std::vector<int> members;
        double leastArea = 0;
        for (const auto& [index, rect] : best.placed) {
            members.push_back(index);
            leastArea += double(rect.area());
        }
        std::vector<int> orders[kOrderCount];
        for (int order = 0; order < kOrderCount; ++order)
            orders[order] = sorted(members, sizes_, order);

        const int square = int(std::sqrt(leastArea));
        for (int attempt = 0; attempt < kMostAttempts && effort > 0; ++attempt) {
            // The plain attempts come first, since a large page has effort for few.
            const bool plain = attempt < 2 * kOrderCount;
            const int width = plain ? square + square * (attempt + 2) / 64 : someWidth(square, best.size.x);
            const double area =
                plain ? 2 * best.area() : best.area() - (best.area() - leastArea) * below(100) / 400;
            const FitRule rule = plain ? FitRule(attempt % 2) : FitRule(below(kFitRuleCount));
            std::vector<int> order = orders[plain ? attempt / 2 : below(kOrderCount)];
            for (int swaps = plain ? 0 : below(4); swaps > 0; --swaps) {
                const int first = below(int(order.size()));
                std::swap(order[first], order[std::min<std::size_t>(first + 1 + below(4), order.size() - 1)]);
            }
            FreeSpace space(pageToTry(width, area), leastSide_);
            std::optional<Arrangement> tried =
                arrange(order, space, rule, rules_.mayTurn && (plain || below(4) > 0));
            effort -= space.effort();
            if (tried && costOf(*tried) < costOf(best))
                best = std::move(*tried);
        }
        return best;
    }

    glm::ivec2 pageSize(const Arrangement& page) const
    {
        const glm::ivec2 size = page.size - rules_.overhang;
        return rules_.powerOfTwo
                   ? glm::ivec2(std::bit_ceil(unsigned(size.x)), std::bit_ceil(unsigned(size.y)))
                   : size;
    }

private:
    /// A long thin page must save a little to be worth it.
    double costOf(const Arrangement& page) const
    {
        const Point size(pageSize(page));
        const double thinness = std::max(size.x, size.y) / std::min(size.x, size.y) - 1;
        return size.x * size.y * (1 + std::min(0.03, 0.008 * thinness));
    }

    glm::ivec2 pageToTry(int width, double area) const
    {
        if (rules_.powerOfTwo)
            width = int(std::bit_floor(unsigned(width))) + rules_.overhang;
        width = std::clamp(width, 1, maxSide_);
        return {width, rules_.powerOfTwo ? maxSide_ : int(std::min<double>(maxSide_, area / width))};
    }

    int below(int limit) { return int(random_() % unsigned(limit)); }

    int someWidth(int square, int bestWidth)
    {
        switch (below(8)) {
        case 0: return 1 + below(maxSide_);
        case 1:
        case 2: return bestWidth - below(1 + bestWidth / 32);
        default: return square / 2 + below(1 + square * 3 / 2);
        }
    }

    std::optional<Arrangement> arrange(const std::vector<int>& order, FreeSpace& space, FitRule rule,
                                       bool mayTurn) const
    {
        Arrangement page;
        for (const int index : order) {
            const std::optional<PixelRect> rect = space.take(sizes_[index], rule, mayTurn);
            if (!rect)
                return std::nullopt;
            page.add(index, *rect);
        }
        return page;
    }

    const std::vector<glm::ivec2>& sizes_;
    PageRules rules_;
    int maxSide_;
    int leastSide_ = std::numeric_limits<int>::max();
    std::minstd_rand random_; // The standard fixes its sequence.
};

} // namespace

RectPacking packRects(const std::vector<glm::ivec2>& sizes, const PageRules& rules)
{
    std::vector<int> waiting(sizes.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    waiting = sorted(std::move(waiting), sizes, rules.mayTurn ? 0 : 1);

    Packer packer(sizes, rules);
    RectPacking packing{.rects = std::vector<PackedRect>(sizes.size())};
    while (!waiting.empty()) {
        Arrangement page = packer.fillPage(waiting);
        const std::int64_t effort = kSearchEffort * std::ssize(page.placed) / std::ssize(sizes);
        page = packer.shrunk(std::move(page), effort);
        for (const auto& [index, rect] : page.placed)
            packing.rects[index] = {int(packing.pageSizes.size()), rect, rect.width != sizes[index].x};
        packing.pageSizes.push_back(packer.pageSize(page));
    }
    return packing;
}

} // namespace diorama
