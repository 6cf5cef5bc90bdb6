#include "core/scatter/tile_sprites.h"

#include <cmath>
#include <numeric>

namespace diorama {
namespace {

/// The level culls sprites in runs of this many.
constexpr double kRun = 64;

} // namespace

std::span<const ScatteredSprite> TileSprites::make(const ScatterField& field, const SpriteMaker& maker,
                                                   const InstanceEdits& edits, const Box& box, double density)
{
    field.gather(box, density, points_);
    if (!edits.empty())
        std::erase_if(points_, [&](const Candidate& point) { return edits.find(point.id) != nullptr; });
    sprites_.clear();
    for (Candidate& point : points_) {
        sprites_.push_back(maker.make(point.id, point.place));
        point.place = maker.apparentPlace(sprites_.back(), point.place);
    }
    if (sprites_.size() <= static_cast<std::size_t>(kRun))
        return sprites_;
    arrange();
    return arranged_;
}

/// A counting sort along a path that snakes up and down strips about as wide as one run is long.
void TileSprites::arrange()
{
    Box box;
    for (const Candidate& point : points_)
        box.add(point.place);
    const Point size = box.size() + 1.0;
    const int major = size.x >= size.y ? 0 : 1;
    const int minor = 1 - major;
    const double cellCount = static_cast<double>(points_.size()) / 8;
    const double strips =
        std::floor(std::clamp(std::sqrt(cellCount * 8 / kRun * size[major] / size[minor]), 1.0, cellCount));
    const auto rows = static_cast<std::uint32_t>(cellCount / strips);
    const Point toCell = Point(strips, rows) / Point(size[major], size[minor]);

    cells_.clear();
    starts_.assign(static_cast<std::size_t>(strips) * rows + 1, 0);
    for (const Candidate& point : points_) {
        const Point at = point.place - box.min;
        const auto strip = static_cast<std::uint32_t>(at[major] * toCell.x);
        const auto row = static_cast<std::uint32_t>(at[minor] * toCell.y);
        cells_.push_back(strip * rows + (strip % 2 == 0 ? row : rows - 1 - row));
        ++starts_[cells_.back() + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    arranged_.resize(sprites_.size());
    for (std::size_t i = 0; i < sprites_.size(); ++i)
        arranged_[starts_[cells_[i]]++] = sprites_[i];
}

} // namespace diorama
