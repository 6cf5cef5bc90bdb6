#pragma once

#include "core/export/phaser/tracks.h"

#include <unordered_map>

namespace diorama::phaser {

/// The movements that a SpriteGPULayer cannot play, which script.js plays on the CPU. Eases go in as straight
/// pieces measured from the shared animation maths, so none is written again in JavaScript.
///
///   Script: group, x and y in that group, moves
///   Group:  parent, x, y, rotation, scale x, scale y, alpha, moves
///   Moves:  count, then for each: channel, curve, flags, amplitude, duration, delay, offset, acceleration
///   Curve:  count, then time and value for each point. Gravity has none.
class Scripts {
public:
    /// Adds to `table` the tracks that it measures.
    explicit Scripts(Table& table) : table_(table) {}

    /// `group` is a group of the level, or none.
    std::uint32_t add(std::span<const Move> moves, Address group = 0, Point positionInGroup = Point(0));
    const std::vector<double>& numbers() const { return numbers_; }

private:
    std::uint32_t append(std::vector<double> record, std::span<const Move> moves);
    std::uint32_t groupFor(Address group);
    std::uint32_t curveFor(const Move& move);

    Table& table_;
    std::vector<double> numbers_{0};
    std::unordered_map<Address, std::uint32_t> known_; ///< Groups, and the tracks that stand for curves.
};

/// With the delays counted from time zero.
std::vector<Move> movesOfGroup(const Table& table, Address group);

} // namespace diorama::phaser
