#include "core/level/bounds_tree.h"

#include <cmath>

namespace diorama {

void Extent::add(const Extent& other)
{
    if (other.empty())
        return;
    if (empty()) {
        *this = other;
        return;
    }
    const auto [otherLow, otherHigh] = other.at(anchor, 0);
    low = std::min(low, otherLow);
    high = std::max(high, otherHigh);
    leastScroll = std::min(leastScroll, other.leastScroll);
    mostScroll = std::max(mostScroll, other.mostScroll);
    leastVelocity = std::min(leastVelocity, other.leastVelocity);
    mostVelocity = std::max(mostVelocity, other.mostVelocity);
}

Box BoundsNode::at(Point camera, double time) const
{
    const auto [left, right] = x.at(camera.x, time);
    const auto [top, bottom] = y.at(camera.y, time);
    return {{left, top}, {right, bottom}};
}

void BoundsNode::add(const BoundsNode& other)
{
    x.add(other.x);
    y.add(other.y);
    shown += other.shown;
    largest = std::max(largest, other.largest);
}

void BoundsTree::growTo(std::size_t blocks)
{
    if (blocks <= blockCount())
        return;
    for (std::size_t row = 0, count = blocks;; ++row, count = (count + kFanOut - 1) / kFanOut) {
        if (row == rows_.size()) {
            rows_.push_back({rows_.back()[0]});
            stamps_.push_back({stamps_.back()[0]});
        }
        if (count > rows_[row].capacity()) {
            rows_[row].reserve(count * 2);
            stamps_[row].reserve(count * 2);
        }
        rows_[row].resize(count);
        stamps_[row].resize(count);
        if (count == 1)
            return;
    }
}

void BoundsTree::setBlock(std::size_t block, const BoundsNode& node, Revision revision, bool reordered)
{
    rows_[0][block] = node;
    stamps_[0][block] = {revision, reordered ? revision : stamps_[0][block].order};
    stale_.push_back(static_cast<std::uint32_t>(block));
}

void BoundsTree::refit()
{
    std::sort(stale_.begin(), stale_.end());
    for (std::size_t row = 1; row < rows_.size(); ++row) {
        for (std::uint32_t& index : stale_)
            index /= kFanOut;
        stale_.erase(std::unique(stale_.begin(), stale_.end()), stale_.end());
        for (const std::size_t index : stale_) {
            BoundsNode node;
            Stamps& stamps = stamps_[row][index];
            for (std::size_t child = index * kFanOut;
                 child < std::min((index + 1) * kFanOut, rows_[row - 1].size()); ++child) {
                node.add(rows_[row - 1][child]);
                stamps.any = std::max(stamps.any, stamps_[row - 1][child].any);
            }
            rows_[row][index] = node;
        }
    }
    stale_.clear();
}

} // namespace diorama
