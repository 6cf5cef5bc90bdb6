#include "core/export/phaser/scripts.h"

#include "core/level/layout.h"
#include "core/level/pose.h"

#include <cmath>

namespace diorama::phaser {
namespace {

using namespace layout;

constexpr double kMeasuredDuration = 1024;
constexpr int kFirstPieces = 256;
constexpr double kTolerance = 1e-4;
constexpr double kShortestPiece = 1e-6;
constexpr std::size_t kMostPoints = 100'000;

class CurveTracer {
public:
    CurveTracer(const Table& table, Address track) : table_(table), track_(track) {}

    std::vector<Point> trace()
    {
        points_ = {at(0)};
        for (int piece = 1; piece <= kFirstPieces; ++piece)
            reach(at(static_cast<double>(piece) / kFirstPieces));
        return std::move(points_);
    }

private:
    Point at(double time) const { return {time, motionAt(table_, track_, time * kMeasuredDuration)[0]}; }

    void reach(Point to)
    {
        const Point from = points_.back();
        // Off the middle, where even steps would pass for a straight line.
        const auto strays = [&](double share) {
            const Point straight = from + (to - from) * share;
            return std::abs(at(straight.x).y - straight.y) > kTolerance;
        };
        if (to.x - from.x > kShortestPiece && points_.size() < kMostPoints &&
            (strays(0.382) || strays(0.618))) {
            reach(at((from.x + to.x) / 2));
            reach(to);
        } else {
            points_.push_back(to);
        }
    }

    const Table& table_;
    Address track_;
    std::vector<Point> points_;
};

} // namespace

std::vector<Move> movesOfGroup(const Table& table, Address group)
{
    std::vector<Move> moves;
    appendMotion(moves, table, unpackBits(table[group + 1].w),
                 {double{table[group + 2].x} + table[group + 2].y});
    return moves;
}

std::uint32_t Scripts::add(std::span<const Move> moves, Address group, Point positionInGroup)
{
    return append({static_cast<double>(groupFor(group)), positionInGroup.x, positionInGroup.y}, moves);
}

std::uint32_t Scripts::append(std::vector<double> record, std::span<const Move> moves)
{
    record.push_back(static_cast<double>(moves.size()));
    for (const Move& move : moves) {
        const bool falls = move.family() == EaseFamily::Gravity;
        record.insert(record.end(), {static_cast<double>(move.channel), falls ? 0.0 : curveFor(move),
                                     static_cast<double>(move.code & (kYoyo | kLoop | kHold)), move.amplitude,
                                     move.duration, move.delay, move.offset, falls ? move.parameter : 0.0});
    }
    numbers_.insert(numbers_.end(), record.begin(), record.end());
    return static_cast<std::uint32_t>(numbers_.size() - record.size());
}

std::uint32_t Scripts::groupFor(Address group)
{
    if (group != 0 && !known_.contains(group)) {
        const Texel pose = table_[group];
        const Texel rest = table_[group + 1];
        const double parent = groupFor(unpackBits(rest.z));
        const std::uint32_t address =
            append({parent, pose.x, pose.y, pose.z, rest.x, rest.y, pose.w}, movesOfGroup(table_, group));
        known_[group] = address;
    }
    return group == 0 ? 0 : known_.at(group);
}

std::uint32_t Scripts::curveFor(const Move& move)
{
    const Address track = table_.share(std::array{
        Texel(1, kMeasuredDuration, 0, packBits((move.code & 63) | kHold | kExtended | kLastTrack)),
        Texel(0, move.parameter, 0, 1)});
    const auto [entry, added] = known_.try_emplace(track, static_cast<std::uint32_t>(numbers_.size()));
    if (added) {
        const std::vector<Point> points = CurveTracer(table_, track).trace();
        numbers_.push_back(static_cast<double>(points.size()));
        for (const Point point : points)
            numbers_.insert(numbers_.end(), {point.x, point.y});
    }
    return entry->second;
}

} // namespace diorama::phaser
