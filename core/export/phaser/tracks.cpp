#include "core/export/phaser/tracks.h"

#include "core/level/layout.h"

#include <cmath>

namespace diorama::phaser {
namespace {

using namespace layout;

constexpr int kLinearCode = 1;
constexpr int kGravityCode = 2;

Move moveAt(const Table& table, Address track, const Timing& timing)
{
    const auto code = static_cast<int>(unpackBits(table[track].w));
    const Texel extension = (code & kExtended) != 0 ? table[track + 1] : Texel(0, 0, 0, 1);
    return {code >> 6 & 7,
            code,
            table[track].x * timing.strength,
            table[track].y + timing.stretch,
            table[track].z + timing.delay,
            extension.x * timing.strength,
            extension.y,
            {extension.z, extension.w}};
}

/// Phaser's number for the ease, or zero.
int easeCodeOf(const Move& move)
{
    const int form = std::array{1, 0, 2}[move.code >> 4 & 3];
    switch (move.family()) {
    case EaseFamily::Linear: return kLinearCode;
    case EaseFamily::Gravity: return move.parameter == 0 ? kLinearCode : kGravityCode;
    case EaseFamily::Stepped: return move.parameter < 1 ? 110 : 0;
    case EaseFamily::Quad: return 10 + form;
    case EaseFamily::Cubic: return 20 + form;
    case EaseFamily::Quart: return 30 + form;
    case EaseFamily::Quint: return 40 + form;
    case EaseFamily::Sine: return 50 + form;
    case EaseFamily::Expo: return 60 + form;
    case EaseFamily::Circ: return 70 + form;
    case EaseFamily::Back: return 90 + form;
    case EaseFamily::Bounce: return 100 + form;
    case EaseFamily::Smoothstep: return 120 + form;
    default: return 0;
    }
}

/// The layer keeps a whole velocity and a share of its gravity in one float, and reads a share of 0 as 1.
std::optional<float> packedThrow(double velocity, double acceleration, double gravity)
{
    const double share = acceleration / gravity;
    const auto packed = static_cast<float>(std::round(velocity) + (share == 1 ? 0.5 : (share + 1) / 2));
    const double readShare = (packed - std::floor(packed)) * 2 - 1;
    const double readAcceleration = gravity * (readShare == 0 ? 1 : readShare);
    const bool exact =
        std::abs(std::floor(packed) - velocity) < 1e-3 && std::abs(readAcceleration - acceleration) < 0.1;
    return exact ? std::optional(packed) : std::nullopt;
}

} // namespace

void Move::multiply(double factor)
{
    amplitude *= factor;
    offset *= factor;
    if (family() == EaseFamily::Gravity)
        parameter *= static_cast<float>(factor);
}

void appendMotion(std::vector<Move>& moves, const Table& table, Address motion, const Timing& timing)
{
    while (motion != 0) {
        const int code = moves.emplace_back(moveAt(table, motion, timing)).code;
        motion = (code & kLastTrack) != 0 ? 0 : motion + ((code & kExtended) != 0 ? 2 : 1);
    }
}

Move clipMove(const Table& table, Address clipTrack, const Timing& timing)
{
    Move move = moveAt(table, clipTrack, {timing.delay + table[clipTrack + 2].y, timing.stretch});
    move.channel = kCellChannel;
    return move;
}

bool playInLayer(Member& member, int word, const Move& move, double gravity)
{
    const int ease = easeCodeOf(move);
    const bool loops = (move.code & kLoop) != 0;
    if (ease == 0 || (move.code & kHold) != 0)
        return false;

    // The layer keeps a delay as a share of two cycles, after the point of the ease's number.
    const double pairs = move.delay / move.duration / 2;
    double wholePairs = std::floor(pairs);
    auto easeAndDelay = static_cast<float>(ease + (pairs - wholePairs));
    if (easeAndDelay >= static_cast<float>(ease + 1)) {
        easeAndDelay = static_cast<float>(ease);
        ++wholePairs;
    }

    double amplitude = move.amplitude;
    if (ease == kGravityCode) {
        const std::optional<float> packed = packedThrow(move.amplitude, move.parameter, gravity);
        if (!packed || (!loops && wholePairs != 0))
            return false;
        amplitude = *packed;
    } else if (move.family() == EaseFamily::Gravity) {
        amplitude *= move.duration / 1000;
    }
    member.setNumber(word, member.number(word) + move.offset - (loops ? 0 : 2 * wholePairs * amplitude));
    member.setNumber(word + 1, amplitude);
    member.setNumber(word + 2, (move.code & kYoyo) != 0 ? -move.duration : move.duration);
    member.setNumber(word + 3, loops ? easeAndDelay : -easeAndDelay);
    return true;
}

} // namespace diorama::phaser
