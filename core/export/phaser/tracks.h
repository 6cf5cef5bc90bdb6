#pragma once

#include "core/export/phaser/member.h"
#include "core/level/sprite.h"

namespace diorama::phaser {

/// Follows the values of `Channel`. Its track counts cells.
inline constexpr int kCellChannel = kChannelCount;

/// A track of the level with its sprite's pace worked in.
struct Move {
    int channel = 0;
    int code = 0; ///< As in shaders/layout.glsl.
    double amplitude = 0;
    double duration = 0;
    double delay = 0;
    double offset = 0;
    float parameter = 0;
    glm::vec2 range{0, 1}; ///< The least and greatest values of its ease.

    EaseFamily family() const { return static_cast<EaseFamily>(code & 15); }
    bool is(Channel other) const { return channel == static_cast<int>(other); }
    void multiply(double factor);
};

/// What a sprite adds to the timing of its tracks.
struct Timing {
    double delay = 0;
    double stretch = 0;
    double strength = 1;
};

void appendMotion(std::vector<Move>& moves, const Table& table, Address motion, const Timing& timing);
/// With an amplitude of 1.
Move clipMove(const Table& table, Address clipTrack, const Timing& timing);

/// Gives the move to the channel at `word`, if a SpriteGPULayer with this gravity can play it exactly.
bool playInLayer(Member& member, int word, const Move& move, double gravity);

} // namespace diorama::phaser
