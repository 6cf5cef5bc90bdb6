#include "core/scatter/brush.h"

#include "core/geometry/polygon.h"
#include "core/scatter/area_cover.h"
#include "core/scatter/candidates.h"

#include <cmath>

namespace diorama {
namespace {

constexpr int kSide = ScatterMask::kTileCells;

/// Replaces each cell near the move by `combine(cell, level)`, where the level follows the brush's weight.
template <class Combine>
void stamp(ScatterMask& mask, double cellSize, BrushMove move, double amount, const Box& limit,
           Combine combine)
{
    // A brush narrower than a cell could pass between their centres.
    move.radius = std::max(move.radius, cellSize * 0.75);
    const Box bounds = move.bounds();
    const auto tileAt = [&](Point p, int axis) {
        return ScatterMask::tileOf(
            static_cast<int>(floorToInt(std::clamp(p[axis], limit.min[axis], limit.max[axis]) / cellSize)));
    };
    for (int x = tileAt(bounds.min, 0); x <= tileAt(bounds.max, 0); ++x) {
        for (int y = tileAt(bounds.min, 1); y <= tileAt(bounds.max, 1); ++y) {
            const Point corner = Point(x, y) * static_cast<double>(kSide);
            if (segmentDistance((corner + kSide / 2.0) * cellSize, move.from, move.to) >
                move.radius + cellSize * kSide)
                continue;
            ScatterMask::Tile cells = *mask.tile({x, y});
            for (int row = 0; row < kSide; ++row) {
                for (int column = 0; column < kSide; ++column) {
                    const Point centre = (corner + Point(column, row) + 0.5) * cellSize;
                    const auto level =
                        static_cast<int>(std::lround(move.weightAt(centre) * amount * ScatterMask::kFull));
                    std::uint8_t& cell = cells[ScatterMask::indexInTile(column, row)];
                    cell = static_cast<std::uint8_t>(combine(cell, limit.contains(centre) ? level : 0));
                }
            }
            mask.setTile({x, y}, cells);
        }
    }
}

int raised(int cell, int level)
{
    return std::max(cell, level);
}

constexpr Box kPaintable{Point(-kMaxAreaReach / 2), Point(kMaxAreaReach / 2)};

/// The first stroke decides how fine the masks are.
void chooseCellSize(ScatterArea& area, const BrushMove& move)
{
    if (area.painted.empty() && area.erased.empty() && area.cellSize == ScatterArea{}.cellSize &&
        move.radius < 16)
        area.cellSize = 4;
}

} // namespace

double BrushMove::weightAt(Point p) const
{
    const double inset = radius - segmentDistance(p, from, to);
    return inset < 0 ? 0 : softness > 0 ? smoothShare(clampShare(inset / (radius * softness))) : 1;
}

Box BrushMove::bounds() const
{
    Box box{from, from};
    box.add(to);
    return box.grown(radius);
}

void paintArea(ScatterArea& area, const BrushMove& move, double amount)
{
    chooseCellSize(area, move);
    stamp(area.painted, area.cellSize, move, amount, kPaintable, raised);
}

void eraseArea(ScatterArea& area, const BrushMove& move, double amount)
{
    if (!areaBounds(area).overlaps(move.bounds()))
        return;
    chooseCellSize(area, move);
    if (!area.painted.empty()) {
        stamp(area.painted, area.cellSize, move, amount, kPaintable,
              [](int cell, int level) { return std::min(cell, ScatterMask::kFull - level); });
    }
    if (const Box shape = shapeBounds(area); !shape.empty())
        stamp(area.erased, area.cellSize, move, amount, shape.grown(area.cellSize), raised);
}

std::vector<LooseObject> SpriteStroke::paint(const BrushMove& move, double density,
                                             std::span<const Object> choices)
{
    const Box bounds = move.bounds();
    density = std::min(density / kDensityArea, kMostInMove / (bounds.size().x * bounds.size().y));
    std::vector<LooseObject> sprites;
    if (choices.empty())
        return sprites;
    std::vector<Candidate> points;
    Candidates(seed_).gather(bounds, density, points);
    for (const Candidate& point : points) {
        if (point.rank >= density * move.weightAt(point.place) || !placed_.insert(point.id).second)
            continue;
        Object sprite = choices[scramble(point.id ^ streamKey(seed_, Stream::Item)) % choices.size()];
        sprite.x = point.place.x;
        sprite.y = point.place.y;
        sprites.push_back({std::move(sprite)});
    }
    std::ranges::stable_sort(sprites, {}, [](const LooseObject& it) { return it.object.y; });
    return sprites;
}

bool SpriteStroke::erases(const BrushMove& move, double amount, ObjectKey sprite, Point position) const
{
    return unitOf(scramble(static_cast<std::uint64_t>(sprite) ^ streamKey(seed_, Stream::Brush))) <
           amount * move.weightAt(position);
}

} // namespace diorama
