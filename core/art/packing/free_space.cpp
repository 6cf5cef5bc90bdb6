#include "core/art/packing/free_space.h"

namespace diorama {

namespace {

/// Past this the smallest are dropped, so that time grows only in step with the number of rectangles.
constexpr std::size_t kMostHoles = 2000;

/// Less is better.
std::int64_t scoreOf(const PixelRect& hole, glm::ivec2 size, FitRule rule)
{
    const auto ranked = [](std::int64_t first, std::int64_t second) { return first << 20 | second; };
    const int across = hole.width - size.x;
    const int down = hole.height - size.y;
    switch (rule) {
    case FitRule::LowestBottom: return ranked(hole.y + size.y, hole.x);
    case FitRule::LowestTop: return ranked(hole.y, across);
    case FitRule::ShortSide: return ranked(std::min(across, down), std::max(across, down));
    case FitRule::SmallestHole: break;
    }
    return ranked(hole.area(), std::min(across, down));
}

} // namespace

FreeSpace::FreeSpace(glm::ivec2 size, int leastSide) : holes_{{0, 0, size.x, size.y}}, leastSide_(leastSide)
{
}

std::optional<PixelRect> FreeSpace::take(glm::ivec2 size, FitRule rule, bool mayTurn)
{
    constexpr int kEffortOfSplitting = 30;
    effort_ += std::ssize(holes_) + kEffortOfSplitting;
    std::optional<PixelRect> best;
    std::int64_t bestScore = std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](const PixelRect& hole, glm::ivec2 lying) {
        if (lying.x > hole.width || lying.y > hole.height)
            return;
        if (const std::int64_t score = scoreOf(hole, lying, rule); score < bestScore) {
            bestScore = score;
            best = PixelRect{hole.x, hole.y, lying.x, lying.y};
        }
    };
    for (const PixelRect& hole : holes_) {
        consider(hole, size);
        if (mayTurn)
            consider(hole, {size.y, size.x});
    }
    if (best)
        fill(*best);
    return best;
}

void FreeSpace::fill(const PixelRect& used)
{
    pieces_.clear();
    neighbours_.clear();
    const auto addPiece = [&](const PixelRect& piece) {
        const auto holdsIt = [&](const PixelRect& other) { return other.contains(piece); };
        if (std::min(piece.width, piece.height) < leastSide_ ||
            std::any_of(pieces_.begin(), pieces_.end(), holdsIt))
            return;
        std::erase_if(pieces_, [&](const PixelRect& other) { return piece.contains(other); });
        pieces_.push_back(piece);
    };
    std::erase_if(holes_, [&](const PixelRect& hole) {
        const int gap = std::max(
            {hole.x - used.right(), used.x - hole.right(), hole.y - used.bottom(), used.y - hole.bottom()});
        if (gap == 0)
            neighbours_.push_back(hole);
        if (gap >= 0)
            return false;
        addPiece({hole.x, hole.y, used.x - hole.x, hole.height});
        addPiece({used.right(), hole.y, hole.right() - used.right(), hole.height});
        addPiece({hole.x, hole.y, hole.width, used.y - hole.y});
        addPiece({hole.x, used.bottom(), hole.width, hole.bottom() - used.bottom()});
        return true;
    });
    // Every piece touches what was filled, so only a hole that touches it too can hold one.
    for (const PixelRect& piece : pieces_) {
        if (std::none_of(neighbours_.begin(), neighbours_.end(),
                         [&](const PixelRect& hole) { return hole.contains(piece); }))
            holes_.push_back(piece);
    }
    if (holes_.size() > kMostHoles) {
        std::stable_sort(holes_.begin(), holes_.end(),
                         [](const PixelRect& a, const PixelRect& b) { return a.area() > b.area(); });
        holes_.resize(kMostHoles / 2);
    }
}

} // namespace diorama
